//! Times one operation of the NTRU submitters' AVX2 code as the Java benchmarks time ours: over several keys and
//! ciphertexts, in short iterations, after a warm-up. Prints the median in microseconds.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const KEYS: usize = 8;
const INPUTS: usize = 64;
const ITERATION: Duration = Duration::from_millis(40);
const WARM_UP: usize = 3;
const MEASURED: usize = 7;

fn median_micros<T>(mut operation: impl FnMut(usize) -> T) -> f64 {
    let iteration = |_| {
        let start = Instant::now();
        let mut calls = 0;
        while start.elapsed() < ITERATION {
            // The clock is read once per batch, so that its cost stays out of the figure.
            for input in 0..INPUTS {
                black_box(operation(input));
            }
            calls += INPUTS;
        }
        start.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    let mut samples = (0..WARM_UP + MEASURED).map(iteration).collect::<Vec<_>>().split_off(WARM_UP);
    samples.sort_by(f64::total_cmp);
    samples[MEASURED / 2]
}

/// The crate has a module per set and no trait that they share.
macro_rules! time {
    ($set:ident, $task:expr) => {{
        use pqcrypto_ntru::$set::{decapsulate, encapsulate, keypair};
        let keys: Vec<_> = (0..KEYS).map(|_| keypair()).collect();
        let sent: Vec<_> = (0..INPUTS).map(|i| encapsulate(&keys[i % KEYS].0)).collect();
        let receive = |i: usize| decapsulate(&sent[i].1, &keys[i % KEYS].1);
        assert!((0..INPUTS).all(|i| receive(i) == sent[i].0), "a round trip failed");
        match $task {
            "GENERATE" => Some(median_micros(|_| keypair())),
            "ENCRYPT" => Some(median_micros(|i| encapsulate(&keys[i % KEYS].0))),
            "DECRYPT" => Some(median_micros(receive)),
            _ => None,
        }
    }};
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return std::is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    return false;
}

fn main() -> ExitCode {
    if !has_avx2() {
        eprintln!("this processor has no AVX2, so the crate would run its portable code");
        return ExitCode::FAILURE;
    }
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let micros = match arguments.as_slice() {
        [set, task] if set == "ntruhps2048677" => time!(ntruhps2048677, task.as_str()),
        [set, task] if set == "ntruhrss701" => time!(ntruhrss701, task.as_str()),
        _ => None,
    };
    let Some(micros) = micros else {
        eprintln!("usage: ntru-c-baseline ntruhps2048677|ntruhrss701 GENERATE|ENCRYPT|DECRYPT");
        return ExitCode::FAILURE;
    };
    println!("{micros}");
    ExitCode::SUCCESS
}
