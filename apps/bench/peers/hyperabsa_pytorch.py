"""HyperABSA as a researcher would write it in PyTorch: the speed and accuracy baseline.

    python hyperabsa_pytorch.py fit DATA/parsed/lap14    # test accuracy, as one line of JSON

`train` and `predict` time rounds for pnpm bench.

Modes:  stock     float32, default AdamW, shuffled batches padded to their longest row
        tuned     the same batches, with bfloat16 and fused AdamW
        sorted    tuned, with rows of similar length batched together
        compiled  sorted, with the encoder's layers through torch.compile

Needs torch, transformers, scipy and scikit-learn. The model follows docs/methods.md, with rho and lambda fixed.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
import rounds
import torch
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics import accuracy_score, f1_score
from torch import nn
from torch.nn import functional as F
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

LABELS = ["negative", "neutral", "positive"]


def cutoff(heights, rho=0.3, lam=0.75, eps=1e-6):
    recent = heights[-max(1, int(rho * len(heights))) :]
    fallback = recent.mean() + lam * recent.std()
    kappa = np.diff(recent, 2)
    if len(recent) > 3 and np.abs(kappa).max() > eps:
        return min(recent[kappa.argmax()], fallback)
    return fallback


def incidence(x, lengths):
    """[batch, edges, tokens] membership, from Ward clustering of each row's unit vectors."""
    with torch.autocast(x.device.type, enabled=False):
        unit = F.normalize(x.detach().float(), dim=-1)
        distances = (2 - 2 * unit @ unit.mT).clamp_min(0).sqrt().cpu().numpy()
    labels = np.zeros(x.shape[:2], dtype=np.int64)
    for row, n in enumerate(lengths):
        tree = linkage(squareform(distances[row, :n, :n], checks=False), "ward")
        labels[row, :n] = fcluster(tree, cutoff(tree[:, 2]), "distance")
    return F.one_hot(torch.from_numpy(labels))[..., 1:].mT.bool().to(x.device)


class HyperAbsa(nn.Module):
    def __init__(self, encoder, heads=4):
        super().__init__()
        self.encoder = AutoModel.from_pretrained(encoder, add_pooling_layer=False)
        width = self.encoder.config.hidden_size
        self.heads = heads
        self.project = nn.Linear(width, width)
        self.context = nn.Parameter(torch.randn(heads, width // heads) * 0.02)
        self.dropout = nn.Dropout(0.2)
        self.classify = nn.Linear(width, len(LABELS))

    def forward(self, inputs, lengths):
        x = self.encoder(**inputs).last_hidden_state
        member = incidence(x, lengths)
        values = self.project(self.dropout(x)).unflatten(-1, (self.heads, -1)).transpose(1, 2)
        scores = (F.leaky_relu(values, 0.2) * self.context[:, None]).sum(-1)
        attention = scores[:, :, None].masked_fill(~member[:, None], -1e4).softmax(-1)
        edges = (attention.to(values.dtype) @ values).transpose(1, 2).flatten(2)
        real = member.any(-1, keepdim=True)
        return self.classify(self.dropout((edges * real).sum(1) / real.sum(1))).float()


def encode(sentences, tokenizer):
    return [
        (tokenizer(" ".join(s["token"]), " ".join(a["term"])), LABELS.index(a["polarity"]))
        for s in sentences
        for a in s["aspects"]
    ]


def batches(rows, size, by_length):
    rows = random.sample(rows, len(rows))
    if by_length:
        rows.sort(key=lambda row: len(row[0]["input_ids"]))
    groups = [rows[i : i + size] for i in range(0, len(rows), size)]
    return random.sample(groups, len(groups))


class Run:
    def __init__(self, args):
        self.args = args
        self.fast = args.mode != "stock"
        self.tokenizer = AutoTokenizer.from_pretrained(args.encoder)
        self.model = HyperAbsa(args.encoder).to(args.device)
        rounds.compile_layers(args, self.model.encoder)
        head = [p for name, p in self.model.named_parameters() if not name.startswith("encoder.")]
        groups = [{"params": self.model.encoder.parameters()}, {"params": head, "lr": 1e-3}]
        self.optimizer = torch.optim.AdamW(groups, lr=args.lr, weight_decay=2e-5, fused=self.fast or None)

    def batches(self, rows, size=None):
        return batches(rows, size or self.args.batch_size, rounds.by_length(self.args))

    def logits(self, batch, autocast):
        inputs = self.tokenizer.pad([row for row, _ in batch], return_tensors="pt").to(self.args.device)
        with rounds.autocast(self.args, autocast):
            return self.model(inputs, [len(row["input_ids"]) for row, _ in batch])

    def step(self, batch):
        self.model.train()
        gold = torch.tensor([label for _, label in batch], device=self.args.device)
        loss = F.cross_entropy(self.logits(batch, self.fast), gold)
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()
        return loss.item()

    @torch.no_grad()
    def score(self, rows, autocast):
        self.model.eval()
        gold, predicted = [], []
        for batch in self.batches(rows, 32 if self.args.device == "cpu" else 128):
            gold += [label for _, label in batch]
            predicted += self.logits(batch, autocast).argmax(-1).tolist()
        return {"accuracy": accuracy_score(gold, predicted), "macroF1": f1_score(gold, predicted, average="macro")}


def time_training(run, train):
    epoch = run.batches(encode(train, run.tokenizer))
    rounds.serve_steps(run.args, epoch, lambda row: len(row[0]["input_ids"]), run.step)


def time_prediction(run, train):
    if rounds.in_bfloat16(run.args):
        run.model.bfloat16()

    def work(number):
        size = run.args.size
        rows = encode([train[(number * size + i) % len(train)] for i in range(size)], run.tokenizer)
        run.score(rows, autocast=False)
        return len(rows)

    work(0)
    rounds.serve(work)


def fit(run, train):
    """Holds out a tenth of the training sentences and reports the epoch that does best on them."""
    test = read(run.args, "test")
    train = random.sample(train, len(train))
    cut = len(train) // 10
    dev, train, test = (encode(part, run.tokenizer) for part in (train[:cut], train[cut:], test))
    steps = run.args.epochs * len(run.batches(train))
    schedule = get_linear_schedule_with_warmup(run.optimizer, steps // 10, steps)
    epochs = []
    for _ in range(run.args.epochs):
        for batch in run.batches(train):
            run.step(batch)
            schedule.step()
        epochs.append({"dev": run.score(dev, run.fast), "test": run.score(test, run.fast)})
    best = max(epochs, key=lambda epoch: epoch["dev"]["macroF1"])
    print(json.dumps({"task": "fit", "mode": run.args.mode, "test": best["test"], "epochs": epochs}))


def read(args, split):
    return json.loads((args.data / f"{split}.json").read_text("utf-8"))


def main():
    tasks = {"train": time_training, "predict": time_prediction, "fit": fit}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("data", type=Path, help="directory with train.json and test.json")
    parser.add_argument("--encoder", default="FacebookAI/roberta-base")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--lr", type=float, default=2e-5)
    rounds.add_options(parser)
    args = parser.parse_args()
    random.seed(args.seed)
    torch.manual_seed(args.seed)
    tasks[args.task](Run(args), read(args, "train"))


if __name__ == "__main__":
    main()
