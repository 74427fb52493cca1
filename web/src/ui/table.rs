//! A table of text, whose first column names its rows.

use yew::prelude::*;

pub fn table(headings: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    let row = |cells: &Vec<String>| {
        html! {
            <tr><th scope="row">{&cells[0]}</th>{for cells[1..].iter().map(|cell| html! { <td>{cell}</td> })}</tr>
        }
    };
    html! {
        <table>
            <thead><tr>{for headings.iter().map(|heading| html! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{for rows.iter().map(row)}</tbody>
        </table>
    }
}
