//! What an attack sets out to do.

use crate::{
    engine::{Plan, Stroke, StrokeKind, Target},
    geometry::{Block, Vec2},
    rules::red::{ActionUse, Attack, Red, blasts::blast_round},
};

impl Red {
    pub(super) fn plan_attack(&self, attack: Attack) -> Plan {
        let verb = if self.weapon(attack).is_melee() { "Strike" } else { "Shoot" };
        let metres = self.shot(attack).map_or(0, |shot| shot.metres);
        let mut plan = self.plan_fire(attack, self.footprint(attack.target).centre, metres);
        plan.title = format!("{verb} {}", self.aim_at(attack));
        let glass = self.glass_before(attack);
        plan.notes.extend((glass > 0).then(|| format!("Bulletproof glass takes the hit: {glass} HP left.")));
        if self.is_area(attack) {
            self.plan_area(&mut plan, self.area(attack), &self.caught_in(attack, self.area(attack)));
        }
        plan
    }

    pub(super) fn plan_blast(&self, attack: Attack<Vec2>) -> Plan {
        let (metres, area) = (self.ground_shot(attack).map_or(0, |shot| shot.0), blast_round(attack.target));
        let mut plan = Plan { title: "Blast the ground".into(), ..self.plan_fire(attack, attack.target, metres) };
        self.plan_area(&mut plan, area, &self.caught_on_the_ground(area));
        plan
    }

    /// The cost is kept short, to fit on one line of the hover card.
    fn plan_fire<At: Copy>(&self, attack: Attack<At>, at: Vec2, metres: u32) -> Plan {
        let weapon = self.weapon(attack);
        let takes = match self.turn.action {
            _ if attack.by != self.turn.person => "Held",
            ActionUse::Ready if self.is_one_of_two(attack) => "1st of 2",
            ActionUse::SecondAttack => "2nd of 2",
            _ => "Action",
        };
        Plan {
            cost: format!("{takes} · {} {} · {metres} m", weapon.name, weapon.damage_in(attack.mode)),
            marks: vec![at],
            strokes: vec![Stroke { points: vec![self.footprint(attack.by).centre, at], kind: StrokeKind::Aim }],
            ..Plan::default()
        }
    }

    fn plan_area(&self, plan: &mut Plan, area: Block, caught: &[Target]) {
        let outline = area.corners().into_iter().cycle().take(5).collect();
        plan.strokes.push(Stroke { points: outline, kind: StrokeKind::Area });
        plan.marks = caught.iter().map(|&target| self.footprint(target).centre).collect();
        let friend =
            caught.iter().find(|it| matches!(it, Target::Person(id) if self.people[*id].side == self.turn.side));
        plan.warning = friend.map(|&friend| format!("This would hit {} too.", self.name(friend)));
    }
}
