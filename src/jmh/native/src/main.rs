//! Runs the NTRU submitters' AVX2 code for Avx2Benchmark, which holds the clock. Each byte of standard input asks for
//! a batch of one operation. A byte of standard output says that the inputs are ready, or that a batch is done.

use std::hint::black_box;
use std::io::{stdin, stdout, Read, Result, Write};
use std::process::ExitCode;

// As many as the Java benchmarks take turns with.
const KEYS: usize = 8;
const INPUTS: usize = 256;

fn serve(calls: usize, operation: impl Fn(u8, usize)) -> Result<()> {
    let answer = || stdout().write_all(b".").and_then(|_| stdout().flush());
    answer()?;
    for request in stdin().lock().bytes() {
        let request = request?;
        (0..calls).for_each(|call| operation(request, call % INPUTS));
        answer()?;
    }
    Ok(())
}

/// The crate has a module per set and no trait that they share.
macro_rules! serve {
    ($set:ident, $calls:expr) => {{
        use pqcrypto_ntru::$set::{decapsulate, encapsulate, keypair};
        let keys: Vec<_> = (0..KEYS).map(|_| keypair()).collect();
        let sent: Vec<_> = (0..INPUTS).map(|i| encapsulate(&keys[i % KEYS].0)).collect();
        let receive = |i: usize| decapsulate(&sent[i].1, &keys[i % KEYS].1);
        assert!((0..INPUTS).all(|i| receive(i) == sent[i].0), "a round trip failed");
        serve($calls.parse().expect("CALLS is a number"), |request, i| match request {
            b'g' => _ = black_box(keypair()),
            b'e' => _ = black_box(encapsulate(&keys[i % KEYS].0)),
            b'd' => _ = black_box(receive(i)),
            _ => panic!("unknown request"),
        })
    }};
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return std::is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    return false;
}

fn main() -> Result<ExitCode> {
    if !has_avx2() {
        eprintln!("this processor has no AVX2, so the crate would run its portable code");
        return Ok(ExitCode::FAILURE);
    }
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [set, calls] if set == "ntruhps2048677" => serve!(ntruhps2048677, calls)?,
        [set, calls] if set == "ntruhrss701" => serve!(ntruhrss701, calls)?,
        _ => {
            eprintln!("usage: ntru-c-baseline ntruhps2048677|ntruhrss701 CALLS");
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
