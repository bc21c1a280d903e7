"""What the PyTorch peers share: their options, and the protocol of apps/bench/src/job.ts."""

import json
import resource
import sys
import time

import torch

WARM_UP_SECONDS = 4


def add_options(parser):
    parser.add_argument("--mode", choices=["stock", "tuned", "sorted", "compiled"], default="sorted")
    parser.add_argument("--precision", choices=["float32", "bfloat16"], default="bfloat16")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--size", type=int, default=10, help="the steps or texts in a timed round")
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)


def by_length(args):
    return args.mode in ("sorted", "compiled")


def in_bfloat16(args):
    return args.mode != "stock" and args.precision == "bfloat16"


def autocast(args, enabled=True):
    return torch.autocast(args.device.split(":")[0], torch.bfloat16, enabled=enabled and in_bfloat16(args))


def compile_layers(args, encoder):
    """Layer by layer, which compiles one graph for all of them and for every length."""
    if args.mode == "compiled":
        for layer in encoder.encoder.layer:
            layer.compile(dynamic=True)


def serve(work):
    """Times a round for each line of standard input. `work` takes its number, and returns the units done."""
    print("{}", flush=True)
    for number, _ in enumerate(sys.stdin, 1):
        start = time.perf_counter()
        units = work(number)
        seconds = time.perf_counter() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        print(json.dumps({"seconds": seconds, "units": units, "peakBytes": peak}), flush=True)


def serve_steps(args, epoch, length_of, step):
    """Times batches spread evenly over an epoch's lengths, once the kernels for their shapes are compiled."""
    epoch = sorted(epoch, key=lambda batch: max(map(length_of, batch)))
    timed = [epoch[int((i + 0.5) * len(epoch) / args.size)] for i in range(args.size)]
    until = time.perf_counter() + WARM_UP_SECONDS
    while time.perf_counter() < until:
        # Float32 kernels are not compiled for each shape.
        for batch in timed if in_bfloat16(args) else timed[:1]:
            step(batch)

    def work(_):
        for batch in timed:
            step(batch)
        return sum(length_of(example) for batch in timed for example in batch)

    serve(work)
