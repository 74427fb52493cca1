use gambeson_rules::catalogue::{bestiary, maps};
use gambeson_rules::forecast::{Forecast, Outlook, Tactics};
use gambeson_rules::games::Shipped;
use gambeson_rules::maps::{Hex, Map, MapAction};
use gambeson_rules::play::{Action, Change, Edit, FightAction, Refusal, World};
use gambeson_rules::{Character, Fight, HouseRules, Id, Name, Side};
use std::rc::Rc;

pub fn games() -> Vec<HouseRules> {
    Shipped::ALL.iter().map(|game| game.rules().unwrap()).collect()
}

/// A fight that is being put together, and played.
#[derive(Clone)]
pub struct Table {
    pub world: World,
    pub id: Id,
    made: u32,
}

impl Table {
    pub fn of(rules: &HouseRules) -> Self {
        let mut table = Self { world: World::sample_of(rules), id: "fight".into(), made: 0 };
        table.act(Action::Prepare(table.id.clone(), Name::own("Fight")));
        table
    }

    pub fn standard() -> Self {
        Self::of(&HouseRules::default())
    }

    pub fn try_to(&mut self, action: Action) -> Result<Change, Refusal> {
        self.world.apply(&action).inspect(|change| self.world = self.world.after(change))
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> Change {
        self.try_to(action).unwrap()
    }

    pub fn try_order(&mut self, order: FightAction) -> Result<Change, Refusal> {
        self.try_to(Action::Fight(self.id.clone(), order))
    }

    #[track_caller]
    pub fn order(&mut self, order: FightAction) -> Change {
        self.try_order(order).unwrap()
    }

    #[track_caller]
    pub fn edit(&mut self, who: &Id, edit: Edit) {
        self.act(Action::Edit(who.clone(), edit));
    }

    pub fn fight(&self) -> &Fight {
        self.world.fight(&self.id).unwrap()
    }

    pub fn sheet(&self, who: &Id) -> &Character {
        self.world.character(who).unwrap()
    }

    pub fn sample(&self, name: &str) -> Character {
        bestiary(self.world.rules()).into_iter().find(|foe| foe.sheet.name == Name::stock(name)).unwrap().sheet
    }

    pub fn enlist(&mut self, template: Character, count: usize, side: Side) -> Vec<Id> {
        let ids: Vec<Id> = (self.made..).take(count).map(|number| format!("copy-{number}").as_str().into()).collect();
        self.made += count as u32;
        self.order(FightAction::Enlist(Rc::new(template), ids.clone(), side));
        ids
    }

    pub fn add(&mut self, name: &str, count: usize, side: Side) -> Vec<Id> {
        self.enlist(self.sample(name), count, side)
    }

    pub fn shipped_map(&self, place: usize) -> Map {
        let all = maps(self.world.rules());
        all[place % all.len()].clone()
    }

    pub fn lay(&mut self, map: Map) {
        self.order(FightAction::Map(MapAction::Use(Some(("ground".into(), Rc::new(map))))));
    }

    /// Around this column and row.
    pub fn put(&mut self, ids: &[Id], column: i32, row: i32) {
        let places = self.world.board(self.fight()).unwrap().lined_up(ids, [Hex::at(column, row); 2]);
        self.order(FightAction::Map(MapAction::Put(places)));
    }

    pub fn forecast(&self, tactics: &Tactics) -> Forecast {
        Forecast::new(&self.world, &self.id, tactics, 1).unwrap()
    }

    pub fn outlook(&self, runs: u32) -> Outlook {
        self.outlook_with(&Tactics::default(), runs)
    }

    pub fn outlook_with(&self, tactics: &Tactics, runs: u32) -> Outlook {
        let mut forecast = self.forecast(tactics);
        forecast.play(runs);
        forecast.outlook()
    }
}
