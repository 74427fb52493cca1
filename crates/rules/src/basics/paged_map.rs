//! A map by id whose copies share all but the pages that differ, so that a change costs the same in a large campaign.
//!
//! `imbl` has one, under a licence and with a source of randomness that this crate does without.

use super::Id;
use std::rc::Rc;

/// A page that grows past this is split.
const PAGE: usize = 64;

type Page<V> = Rc<Vec<(Id, V)>>;

/// In order of id. No page is empty.
#[derive(Clone, Debug)]
pub(crate) struct PagedMap<V>(Rc<Vec<Page<V>>>);

impl<V> Default for PagedMap<V> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<V: Clone + PartialEq> PagedMap<V> {
    /// The page, and the place on it where `id` is or would go.
    fn find(&self, id: &str) -> (usize, Result<usize, usize>) {
        let page = self.0.partition_point(|page| page[0].0.as_str() <= id).saturating_sub(1);
        (page, self.0.get(page).map_or(Err(0), |page| page.binary_search_by(|(other, _)| other.as_str().cmp(id))))
    }

    pub fn get(&self, id: &str) -> Option<&V> {
        let (page, place) = self.find(id);
        place.ok().map(|place| &self.0[page][place].1)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut V> {
        let (page, place) = self.find(id);
        place.ok().map(|place| &mut Rc::make_mut(&mut Rc::make_mut(&mut self.0)[page])[place].1)
    }

    /// Those from `first` on.
    pub fn iter_from<'a>(&'a self, first: &str) -> impl Iterator<Item = (&'a Id, &'a V)> + use<'a, V> {
        let (page, Ok(place) | Err(place)) = self.find(first);
        self.0[page..].iter().flat_map(|page| page.iter()).skip(place).map(|(id, value)| (id, value))
    }

    /// `None` removes it.
    pub fn set(&mut self, id: &Id, value: Option<V>) {
        let (page, place) = self.find(id.as_str());
        let pages = Rc::make_mut(&mut self.0);
        if pages.is_empty() {
            pages.push(Rc::default());
        }
        let entries = Rc::make_mut(&mut pages[page]);
        match (place, value) {
            (Ok(place), Some(value)) => entries[place].1 = value,
            (Ok(place), None) => _ = entries.remove(place),
            (Err(place), Some(value)) => entries.insert(place, (id.clone(), value)),
            (Err(_), None) => {}
        }
        if entries.len() > PAGE {
            let upper = entries.split_off(PAGE / 2);
            pages.insert(page + 1, Rc::new(upper));
        } else if entries.is_empty() {
            pages.remove(page);
        }
    }

    /// The entries on the pages that `other` does not share.
    fn apart_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a (Id, V)> {
        let is_shared = |&(at, page): &(usize, &Page<V>)| {
            let is_at = |at: usize| other.0.get(at).is_some_and(|theirs| Rc::ptr_eq(page, theirs));
            is_at(at) || is_at(other.find(page[0].0.as_str()).0)
        };
        self.0.iter().enumerate().filter(move |page| !is_shared(page)).flat_map(|(_, page)| page.iter())
    }

    /// Each id whose value differs in `later`. The new ones come last.
    pub fn differing<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = &'a Id> {
        let changed = self.apart_from(later).filter(|(id, value)| later.get(id.as_str()) != Some(value));
        let added = later.apart_from(self).filter(|(id, _)| self.get(id.as_str()).is_none());
        changed.chain(added).map(|(id, _)| id)
    }
}

impl<V: Clone + PartialEq> PartialEq for PagedMap<V> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.differing(other).next().is_none()
    }
}

impl<V: Clone + Eq> Eq for PagedMap<V> {}

#[test]
fn it_agrees_with_the_standard_map() {
    let mut draws = rand_pcg::Pcg32::new(1, 1);
    let mut below = |count| rand_pcg::rand_core::Rng::next_u32(&mut draws) % count;
    let (mut map, mut oracle) = (PagedMap::default(), std::collections::BTreeMap::new());
    for step in 0..3_000 {
        let (before, was) = (map.clone(), oracle.clone());
        let id = Id::from(below(400).to_string().as_str());
        // It fills, and then empties.
        let value = (below(10) < if step < 900 { 9 } else { 0 }).then(|| below(3));
        map.set(&id, value);
        oracle.remove(&id);
        oracle.extend(value.map(|value| (id.clone(), value)));
        assert!(map.iter_from(id.as_str()).eq(oracle.range(id.clone()..)) && map.iter_from("").eq(&oracle));
        assert!(before.differing(&map).eq((was != oracle).then_some(&id)) && before.iter_from("").eq(&was));
    }
}
