//! Start-up time, idle load and memory of the real window, seen from outside on Linux under Xvfb:
//! `cargo bench --bench window`.

mod support;

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

const SCREEN: (u64, u64) = (1600, 900);
const STARTS: usize = 7;
const IDLE: Duration = Duration::from_secs(10);
/// The blue, green and red of a main button, and a pixel of the menu's Play and of a fight's End turn.
const BUTTON: [u8; 3] = [240, 200, 53];
const PLAY: (u64, u64) = (70, 290);
const END_TURN: (u64, u64) = (1100, 832);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (crowd, screen) = (folder.path().join("crowd.ron"), format!("{}x{}x24", SCREEN.0, SCREEN.1));
    fs::write(&crowd, support::crowd()).unwrap();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen, "-fbdir"]).arg(folder.path());
    let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb");
    let display = format!(":{}", BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let mut frame = File::open(folder.path().join("Xvfb_screen0")).unwrap();
    let mut shows_button = |(x, y): (u64, u64)| {
        // The pixels are the end of the file.
        let mut pixel = [0; 3];
        frame.seek(SeekFrom::End(((y * SCREEN.0 + x) as i64 - (SCREEN.0 * SCREEN.1) as i64) * 4)).unwrap();
        frame.read_exact(&mut pixel).unwrap();
        pixel.iter().zip(BUTTON).all(|(seen, wanted)| seen.abs_diff(wanted) < 6)
    };

    let crowd = crowd.display().to_string();
    for (name, arguments, button) in [
        ("menu", &[][..], PLAY),
        ("first_blood", &["play", "first_blood", "--seed", "3"], END_TURN),
        ("crowd", &["play", &crowd], END_TURN),
    ] {
        let (mut starts, mut idle) = (Vec::new(), String::new());
        for start in 1..=STARTS {
            let began = Instant::now();
            let mut game = Command::new(env!("CARGO_BIN_EXE_whiplash"));
            game.args(arguments).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
            let mut game =
                game.env("XDG_DATA_HOME", folder.path()).env("XDG_RUNTIME_DIR", folder.path()).spawn().unwrap();
            while !shows_button(button) && began.elapsed() < IDLE {
                sleep(Duration::from_millis(3));
            }
            starts.push(began.elapsed());
            if start == STARTS {
                idle = at_rest(game.id());
            }
            game.kill().and_then(|()| game.wait()).unwrap();
            sleep(Duration::from_millis(400));
        }
        starts.sort();
        println!(
            "{name:<12} first playable frame {:.2} s (median of {STARTS}); {idle}",
            starts[STARTS / 2].as_secs_f32()
        );
    }
    xvfb.kill().and_then(|()| xvfb.wait()).unwrap();
}

fn at_rest(process: u32) -> String {
    let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    // User and system time, in hundredths of a second.
    let ticks = || read("stat").split(' ').skip(13).take(2).map(|field| field.parse::<f32>().unwrap()).sum::<f32>();
    sleep(Duration::from_secs(3));
    let before = ticks();
    sleep(IDLE);
    let peak = read("status")
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<u32>().ok())
        .unwrap();
    format!("idle {:.1}% of a core; peak memory {} MB", (ticks() - before) / IDLE.as_secs_f32(), peak / 1024)
}
