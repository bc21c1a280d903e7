"""HGNN and HGNN-BERT in PyTorch: the speed and accuracy baseline.

usage: hgnn_pytorch.py DATA VECTORS [--encoder NAME] [--seed N] [--time]
DATA holds train.json and test.json with trees. VECTORS is a directory of the vector cache. Without --time it trains and
prints test scores, in float32. The modes are those of hyperabsa_pytorch.py.

It has the savings that ours has: each LSTM direction is one fused call, and a layer updates only the nodes that can
still reach an aspect.
"""

import argparse
import json
import random
from itertools import accumulate, combinations
from pathlib import Path

import rounds
import torch
from safetensors import safe_open
from sklearn.metrics import accuracy_score, f1_score
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

LABELS = ["negative", "neutral", "positive"]
SMALL, LAYERS, EPOCHS = 50, 2, 25


def indices(values, columns=None):
    tensor = torch.tensor(list(values), dtype=torch.long)
    return tensor.reshape(-1, columns) if columns else tensor


def prepare(record, vector_of, types, tokenizer):
    spans = sorted((aspect["from"], aspect["to"], aspect["polarity"]) for aspect in record["aspects"])
    words = range(len(record["token"]))
    nodes = [list(range(start, end)) for start, end, _ in spans]
    tags = [next((1 + (word == node[0]) for node in nodes if word in node), 0) for word in words]
    nodes += [[word] for word in words if not tags[word]]
    node_of = {word: index for index, node in enumerate(nodes) for word in node}

    arcs = [(word, int(head) - 1) for word, head in enumerate(record["head"]) if int(head)]
    nearest = {}
    for word, head in sorted(arcs, key=lambda arc: abs(arc[0] - arc[1])):
        if node_of[word] != node_of[head]:
            nearest.setdefault(tuple(sorted((node_of[word], node_of[head]))), record["deprel"][word])
    edges = [*nearest.items(), *(((a, b), "adj" if b == a + 1 else "inter") for a, b in combinations(range(len(spans)), 2))]
    messages = [(*ends, types.setdefault(name, len(types))) for pair, name in edges for ends in (pair, pair[::-1])]

    # From the aspects backwards: a layer reads the nodes that it writes, and then their other neighbors.
    written, layers = list(range(len(spans))), []
    for _ in range(LAYERS):
        sent = [message for message in messages if message[1] in written]
        read = list(dict.fromkeys([*written, *(source for source, *_ in sent)]))
        routes = indices(((read.index(source), read.index(target), kind) for source, target, kind in sent), 3)
        layers.insert(0, {"read": len(read), "written": len(written), "routes": routes})
        written = read

    example = {
        "vectors": torch.stack([vector_of(word) for word in record["token"]]),
        "tags": indices(tags),
        "members": indices(((word, position) for position, node in enumerate(written) for word in nodes[node]), 2),
        "layers": layers,
        "labels": [LABELS.index(label) for *_, label in spans],
    }
    if tokenizer:
        encoding = tokenizer(record["token"], is_split_into_words=True)
        owners = [(position, word) for position, word in enumerate(encoding.word_ids()) if word is not None]
        example |= {"ids": indices(encoding["input_ids"]), "subwords": indices(owners, 2)}
    return example


def length_of(example):
    return len(example.get("ids", example["tags"]))


def joined(parts, *sizes):
    """The sentences' index matrices as one, each column shifted by the sizes of the sentences before."""
    starts = indices(zip(*([0, *accumulate(column)][:-1] for column in sizes)))
    shifts = starts.repeat_interleave(indices(map(len, parts)), 0)
    return (torch.cat(parts) + shifts).T


def means(rows, pairs, count):
    source, owner = pairs.to(rows.device)
    sums = rows.new_zeros(count, rows.shape[1], dtype=torch.float).index_add(0, owner, rows.index_select(0, source).float())
    return sums / owner.bincount(minlength=count).clamp_min(1)[:, None]


class Hgnn(nn.Module):
    def __init__(self, inputs, types, encoder, width):
        super().__init__()
        self.encoder = encoder and AutoModel.from_pretrained(encoder, add_pooling_layer=False)
        inputs += SMALL + (self.encoder.config.hidden_size if encoder else 0)
        self.tags, self.types = (nn.Parameter(torch.empty(rows, SMALL).uniform_(-0.01, 0.01)) for rows in (3, types))
        self.dropout = nn.Dropout(0.3)
        self.lstms = nn.ModuleList(nn.LSTM(inputs, width // 2) for _ in range(2))
        self.ffns = nn.ModuleList(
            nn.Sequential(nn.Linear(width + SMALL, width), nn.ReLU(), nn.Linear(width, width)) for _ in range(LAYERS)
        )
        self.gates = nn.ModuleList(nn.Linear(2 * width, width) for _ in range(LAYERS))
        self.classifier = nn.Linear(width, len(LABELS))

    def embed(self, batch, lengths, device):
        parts = [torch.cat([example["vectors"] for example in batch]).to(device), self.tags[torch.cat([example["tags"] for example in batch])]]
        if self.encoder:
            ids = pad_sequence([example["ids"] for example in batch], True, self.encoder.config.pad_token_id).to(device)
            tokens = self.encoder(ids, ids != self.encoder.config.pad_token_id).last_hidden_state
            owners = joined([example["subwords"] for example in batch], [ids.shape[1]] * len(batch), lengths)
            parts.append(means(tokens.flatten(0, 1), owners, sum(lengths)))
        return self.dropout(torch.cat(parts, 1))

    def read(self, words, lengths):
        counts = indices(lengths)
        sentence = torch.arange(len(lengths)).repeat_interleave(counts)
        position = torch.cat([torch.arange(length) for length in lengths])
        states = []
        for lstm, step in zip(self.lstms, (position, counts[sentence] - 1 - position)):
            slots = (step * len(lengths) + sentence).to(words.device)
            padded = words.new_zeros(max(lengths) * len(lengths), words.shape[1]).index_copy(0, slots, words)
            states.append(lstm(padded.unflatten(0, (-1, len(lengths))))[0].flatten(0, 1).index_select(0, slots))
        return torch.cat(states, 1)

    def forward(self, batch):
        device = self.tags.device
        lengths = [len(example["tags"]) for example in batch]
        states = self.read(self.embed(batch, lengths, device), lengths)
        read = [example["layers"][0]["read"] for example in batch]
        nodes = means(states, joined([example["members"] for example in batch], lengths, read), sum(read))

        for layer, (ffn, gate) in enumerate(zip(self.ffns, self.gates)):
            read, written, routes = ([example["layers"][layer][key] for example in batch] for key in ("read", "written", "routes"))
            source, target, kind = joined(routes, read, written, [0] * len(batch)).to(device)
            current = nodes.index_select(0, joined([torch.arange(count)[:, None] for count in written], read)[0].to(device))
            sent = ffn(torch.cat([nodes.index_select(0, source), self.types.index_select(0, kind)], 1)).float()
            scores = (current.index_select(0, target) * sent).sum(1)
            zeros = scores.new_zeros(len(current))
            powers = (scores - zeros.scatter_reduce(0, target, scores.detach(), "amax", include_self=False)[target]).exp()
            weights = powers / zeros.index_add(0, target, powers)[target]
            message = torch.zeros_like(current).index_add(0, target, weights[:, None] * sent)
            nodes = torch.lerp(message, current, gate(torch.cat([current, message], 1)).float().sigmoid())
        return self.classifier(nodes).float()


def batches(sentences, args):
    ordered = random.sample(sentences, len(sentences))
    if rounds.by_length(args):
        ordered.sort(key=length_of)
    groups = [ordered[start : start + args.batch_size] for start in range(0, len(ordered), args.batch_size)]
    return random.sample(groups, len(groups))


def labels_of(batch):
    return [label for example in batch for label in example["labels"]]


@torch.no_grad()
def score(model, sentences, args):
    model.eval()
    pairs = [pair for batch in batches(sentences, args) for pair in zip(labels_of(batch), model(batch).argmax(1).tolist())]
    return {"accuracy": accuracy_score(*zip(*pairs)), "macroF1": f1_score(*zip(*pairs), average="macro")}


def load(args, splits):
    """The prepared splits, the vectors' width and the number of edge types."""
    tokenizer = args.encoder and AutoTokenizer.from_pretrained(args.encoder, add_prefix_space=True)
    table = safe_open(args.vectors / "vectors.safetensors", "pt").get_slice("vectors")
    width = table.get_shape()[1]
    rows = {word: row for row, word in enumerate(json.loads((args.vectors / "words.json").read_text()))}
    rows.setdefault("n't", rows["not"])
    types = {}

    def vector_of(word):
        return table[rows[word.lower()]] if word.lower() in rows else torch.zeros(width)

    records = (json.loads((args.data / f"{split}.json").read_text()) for split in splits)
    prepared = [[prepare(record, vector_of, types, tokenizer) for record in split] for split in records]
    return prepared, width, len(types)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("--encoder")
    parser.add_argument("--lstm-width", type=int, default=300)
    parser.add_argument("--time", action="store_true", help="time rounds of steps for pnpm bench")
    rounds.add_options(parser)
    args = parser.parse_args()
    random.seed(args.seed)
    torch.manual_seed(args.seed)

    (train, *tests), width, types = load(args, ["train"] if args.time else ["train", "test"])
    model = Hgnn(width, types, args.encoder, 2 * args.lstm_width).to(args.device)
    groups = [{"params": [weight for name, weight in model.named_parameters() if not name.startswith("encoder.")]}]
    if args.encoder:
        groups.append({"params": model.encoder.parameters(), "lr": 2e-5})
        rounds.compile_layers(args, model.encoder)
    optimizer = torch.optim.AdamW(groups, 1e-3, weight_decay=2e-5, fused=args.mode != "stock" or None)

    def step(batch):
        model.train()
        with rounds.autocast(args, args.time):
            logits = model(batch)
        loss = nn.functional.cross_entropy(logits, indices(labels_of(batch)).to(args.device), reduction="sum") / len(batch)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        return loss.item()

    if args.time:
        return rounds.serve_steps(args, batches(train, args), length_of, step)

    random.shuffle(train)
    validation, train = train[: len(train) // 10], train[len(train) // 10 :]
    steps = EPOCHS * len(batches(train, args))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(10 * step / steps, (1 - step / steps) / 0.9))
    epochs = []
    for _ in range(EPOCHS):
        for batch in batches(train, args):
            step(batch)
            schedule.step()
        epochs.append({"validation": score(model, validation, args), "test": score(model, tests[0], args)})
        print(json.dumps(epochs[-1]), flush=True)
    print(json.dumps({"best": max(epochs, key=lambda epoch: epoch["validation"]["macroF1"])}))


if __name__ == "__main__":
    main()
