//! What the profile's form makes of what is typed.

use super::{Form, Skill, blank};
use gambeson_rules::play::{Edit, Refusal};
use gambeson_rules::{ArmorSkill, Attribute, Character, HouseRules};
use std::rc::Rc;

#[test]
fn going_back_from_a_check_to_the_level_gives_the_level() {
    let rules = Rc::new(HouseRules::default());
    let mut trained = Character::clone(&blank(HouseRules::default().usual_body(), &HouseRules::default()));
    trained.armor_skill = ArmorSkill::Level(6);
    let save = |form: &Form| {
        let edit = Edit::Profile(form.base.profile(), form.character().unwrap().profile());
        Rc::new(form.base.edited(&edit, &rules).unwrap())
    };

    let mut form = Form::new(Rc::new(trained), Rc::clone(&rules));
    form.skill = Skill::Check;
    assert_eq!(form.skill_value().text, "");
    form.skill_value().text = "19".to_owned();
    let mut form = Form::new(save(&form), Rc::clone(&rules));
    assert_eq!(form.base.armor_skill, ArmorSkill::Check(19));
    form.skill = Skill::Level;
    assert_eq!(save(&form).armor_skill, ArmorSkill::Level(6));
}

#[test]
fn a_new_character_whose_hit_points_cannot_be_worked_out_is_refused() {
    let mut form = Form::new(blank(HouseRules::default().usual_body(), &HouseRules::default()), Rc::default());
    assert!(matches!(form.new_character(), Some(Ok(_))));
    let health = form.rules.attributes.iter().position(|one| one.id.as_str() == Attribute::HEALTH).unwrap();
    form.attributes[health].text = "4997".to_owned();
    assert!(matches!(form.new_character(), Some(Err(Refusal::FormulaFails { .. }))));
}
