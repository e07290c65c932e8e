//! Text play: one command a line.

use std::collections::VecDeque;

use serde_json::Value;

use super::{Depth, Fight, Preview, Undo};
use crate::engine::{Choice, Phase, Question, Words};

pub struct TextPlay {
    pub fight: Fight,
    /// One for each `odds` line.
    pub odds: Vec<Value>,
    /// The faces of the next dice.
    typed: VecDeque<u8>,
    /// Whether the faces were typed before the latest action, so that a new `dice` line replaces them.
    left_over: bool,
    /// Whether those faces were typed for the latest action, rather than for one before it.
    meant: bool,
    /// Faces typed while a question waits. They are for its answer if that comes next, and else for the next action.
    interposed: VecDeque<u8>,
    /// The typed faces as they stood before each action of a person, for undo to put back.
    typed_before: Vec<VecDeque<u8>>,
    beats_said: usize,
    said: Vec<String>,
}

impl TextPlay {
    /// Rolls initiative, and plays on until a person is needed.
    pub fn new(mut fight: Fight) -> Result<Self, String> {
        if fight.phase() == Phase::Opening {
            fight.act("begin")?;
        }
        let (odds, typed, meant, interposed, typed_before, said) = Default::default();
        let mut play =
            Self { fight, odds, typed, left_over: false, meant, interposed, typed_before, beats_said: 0, said };
        play.play_on()?;
        play.narrate();
        Ok(play)
    }

    /// Takes what there is to print.
    pub fn said(&mut self) -> Vec<String> {
        std::mem::take(&mut self.said)
    }

    fn choice(&self) -> Option<Choice> {
        match self.fight.question() {
            Some(Question::Choice(choice)) => Some(*choice),
            _ => None,
        }
    }

    /// Who is being asked for what.
    pub fn prompt(&self) -> String {
        let board = self.fight.board();
        match self.choice() {
            Some(choice) => {
                let replies: Vec<_> = choice.replies.iter().map(|reply| reply.word()).collect();
                let name = board.token(choice.by).map_or("", |token| &token.name);
                format!(
                    "{name}: {} ({}; {} if you type anything else)",
                    choice.asks,
                    replies.join(" or "),
                    choice.default.word()
                )
            }
            None => board.active().map_or("The fight is over".into(), |token| token.name.clone()),
        }
    }

    /// Plays one line. An illegal one changes nothing, beyond letting a question take its default.
    pub fn line(&mut self, line: &str) -> Result<(), String> {
        let line = line.split('#').next().unwrap_or_default().trim();
        if line.is_empty() {
            return Ok(());
        }
        let result = match self.choice().and_then(|choice| self.while_asked(choice, line)) {
            Some(result) => result,
            None => self.finish().and_then(|()| self.command(line)),
        };
        self.narrate();
        result
    }

    /// Plays an answer, the dice for one, or the odds of one. None for any other line.
    fn while_asked(&mut self, choice: Choice, line: &str) -> Option<Result<(), String>> {
        let reply = |word: &str| choice.replies.iter().copied().find(|it| word.eq_ignore_ascii_case(it.word()));
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if verb.eq_ignore_ascii_case("dice") {
            return Some(read_faces(rest).map(|faces| self.interposed.extend(faces)));
        }
        if verb.eq_ignore_ascii_case("odds") {
            self.give_odds(&self.fight.preview_reply(reply(rest.trim())?)?);
            return Some(Ok(()));
        }
        let answer = choice.answered(reply(line)?);
        if !self.interposed.is_empty() && !std::mem::replace(&mut self.meant, true) {
            self.typed.clear();
        }
        self.typed.append(&mut self.interposed);
        Some(self.whole(|play| play.fight.answer(answer)))
    }

    fn give_odds(&mut self, preview: &Preview) {
        let board = self.fight.board();
        self.said.push(preview.describe(&board));
        self.odds.push(preview.to_json(&board));
    }

    /// Gives any waiting questions their defaults.
    pub fn finish(&mut self) -> Result<(), String> {
        while let Some(choice) = self.choice() {
            self.whole(|play| play.fight.answer(choice.answered(choice.default)))?;
        }
        if !self.interposed.is_empty() {
            (self.typed, self.left_over) = (std::mem::take(&mut self.interposed), false);
        }
        self.narrate();
        Ok(())
    }

    fn command(&mut self, line: &str) -> Result<(), String> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (verb.to_lowercase().as_str(), rest) {
            ("dice", faces) => self.load_dice(faces)?,
            ("look", "") => self.said.push(self.fight.look()),
            ("actions" | "help", "") => self.said.push(self.fight.actions()),
            ("odds", line) => self.give_odds(&self.fight.preview(line, Depth::Everything)?),
            ("undo", "") => {
                self.fight.undo(Undo::Anything)?;
                (self.typed, self.left_over) = (self.typed_before.pop().unwrap_or_default(), true);
                self.beats_said = self.fight.beats().count();
                self.said.push("Taken back.".into());
            }
            ("carry_on", "") => {
                let (sequel, odds) =
                    (self.fight.sequel().ok_or("there is no fight to carry on to")?, std::mem::take(&mut self.odds));
                *self = Self {
                    odds,
                    typed: std::mem::take(&mut self.typed),
                    left_over: self.left_over,
                    ..Self::new(sequel)?
                };
            }
            ("yes" | "no" | "advance" | "slow", "") => return Err("there is no question to answer".into()),
            // A script cannot know that its last shot will be the one that ends the fight.
            ("end", "") if self.fight.phase().outcome().is_some() => {}
            _ => {
                let typed = self.typed.clone();
                self.whole(|play| play.fight.act(line))?;
                self.typed_before.push(typed);
                self.meant = !std::mem::replace(&mut self.left_over, true);
            }
        }
        Ok(())
    }

    fn load_dice(&mut self, faces: &str) -> Result<(), String> {
        let typed = read_faces(faces)?;
        if std::mem::take(&mut self.left_over) {
            self.typed.clear();
        }
        self.typed.extend(typed);
        Ok(())
    }

    /// Takes a step and plays on from it, or else leaves everything as it was.
    fn whole(&mut self, step: impl FnOnce(&mut Self) -> Result<(), String>) -> Result<(), String> {
        // Only a typed face can turn out wrong after the step has been taken.
        let before = (!self.typed.is_empty()).then(|| (self.fight.mark(), self.typed.clone()));
        step(self)?;
        self.play_on().inspect_err(|_| {
            if let Some((mark, typed)) = before {
                self.fight.back_to(mark);
                (self.typed, self.left_over) = (typed, true);
            }
        })
    }

    /// Rolls dice and plays the AI's turns until a person is needed.
    fn play_on(&mut self) -> Result<(), String> {
        let last_round = self.fight.phase().round() + crate::ai::PATIENCE;
        loop {
            if let Some(&Question::Roll(roll)) = self.fight.question() {
                let faces = roll.fall(self.fight.seed(), |sides| {
                    self.typed.pop_front().map(|face| read_face(face, sides)).transpose()
                })?;
                self.fight.answer(roll.answered(faces))?;
            } else if let Some(answer) = self.fight.automatic_answer() {
                self.fight.answer(answer)?;
            } else if let Some(decide) = self.fight.ai_move().filter(|_| self.fight.phase().round() <= last_round) {
                self.fight.act_for_ai(&decide())?;
            } else {
                return Ok(());
            }
        }
    }

    fn narrate(&mut self) {
        let viewer = self.fight.viewer();
        for beat in self.fight.beats().skip(self.beats_said) {
            self.beats_said += 1;
            if beat.audience.includes(viewer) {
                self.said.extend(beat.told.heading.iter().map(ToString::to_string));
                self.said.extend(beat.told.lines.iter().map(|line| format!("  {line}")));
            }
        }
    }
}

fn read_faces(faces: &str) -> Result<VecDeque<u8>, String> {
    let (mut words, mut typed) = (Words::new(faces), VecDeque::new());
    while typed.is_empty() || !words.is_done() {
        let face = words.number("a die's face")?;
        if face.fract() != 0.0 || !(0.0..=20.0).contains(&face) {
            return Err(format!("no die has a face of {face}"));
        }
        typed.push_back(face as u8);
    }
    Ok(typed)
}

/// Many a d10 shows its 10 as 0.
fn read_face(face: u8, sides: u8) -> Result<u8, String> {
    match face {
        0 if sides == 10 => Ok(10),
        _ if (1..=sides).contains(&face) => Ok(face),
        _ => Err(format!("the next die is a d{sides}, which has no face of {face}")),
    }
}
