//! A live message that opens: any text, sealed with the right key, to the master and to a seat in mid-fight.

#[allow(dead_code, clippy::unwrap_used)]
#[path = "../../../live/tests/live/support.rs"]
mod support;

use gambeson_live::{Decision, PROTOCOL};
use gambeson_rules::play::{Action, Command, FightAction};

use support::*;

thread_local!(static GAME: Game = Game::fighting(&["Vera"]));

/// The real letters of each way in which the fight might go on.
pub fn seeds() -> Vec<String> {
    let ways: [fn(&mut Game); 8] = [
        |game| game.ask(0, hit(blow(game.table.world(), &game.phones[0].hero(), 30, &ORC.into()))),
        |game| game.ask(0, hit(mace(9, &game.phones[0].hero(), "left_leg"))),
        |game| game.ask(0, edit(&game.phones[0].hero(), write_notes("Owes 3".to_owned()))),
        |game| game.ask(0, order(FightAction::Next)),
        |game| game.ask(0, Action::Add("second".into(), hero("Bors").into())),
        |game| game.act(hit(mace(9, &game.phones[0].hero(), "head"))),
        |game| game.run(Command::Undo(game.table.head())),
        |game| _ = game.decide(Decision::OpenPlay(true)),
    ];
    let mut letters = Vec::new();
    for play in ways {
        let mut game = GAME.with(Game::clone);
        play(&mut game);
        letters.extend(game.wire.iter().map(|message| game.plaintext(0, &message.bytes)));
    }
    letters
}

pub fn run(bytes: &[u8]) {
    let Ok(letter) = str::from_utf8(bytes) else { return };
    // Random text would spend the time in the box, and never get past the JSON.
    if serde_json::from_str::<serde_json::Value>(letter).is_err() {
        return;
    }
    let mut game = GAME.with(Game::clone);
    let [to_master, to_seat] = [false, true].map(|by_master| game.forge(0, PROTOCOL, by_master, letter));
    game.master.receive(&to_master, game.now);
    game.phones[0].seat.receive(&to_seat, game.now);
    game.wait(300);
    // Whatever either has taken in, both can show it, and start again from their saves.
    game.phones[0].seat.log();
    game.phones[0].world();
    game.step();
    game.restart_master();
    game.phones[0].restart();
}
