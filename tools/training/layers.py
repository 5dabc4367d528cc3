"""The net's layers in PyTorch, and their way to and from ONNX."""

import io
from collections.abc import Callable
from typing import Any

import onnx
import torch
from torch import nn

from vision.net import BLOCK, Layer


def convolution(inputs: int, outputs: int, stride: int = 1) -> Any:
    conv = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def build() -> Any:
    """A small U: detail at a quarter of the resolution, context at an eighth and a sixteenth."""
    head = nn.Conv2d(32, len(Layer), 1)
    nn.init.constant_(head.get_parameter("bias"), -3)
    return nn.ModuleDict(
        {
            "quarter": nn.Sequential(
                convolution(3, 16, 2), convolution(16, 32, 2), convolution(32, 32)
            ),
            "eighth": nn.Sequential(convolution(32, 64, 2), convolution(64, 64)),
            "sixteenth": nn.Sequential(
                convolution(64, 80, 2),
                convolution(80, 80),
                convolution(80, 80),
                nn.ConvTranspose2d(80, 64, 2, 2),
            ),
            "merge": nn.Sequential(convolution(64, 64), nn.ConvTranspose2d(64, 32, 2, 2)),
            "head": nn.Sequential(convolution(32, 32), head),
        }
    )


def logits(net: Any, pictures: Any) -> Any:
    quarter = net["quarter"](pictures)
    eighth = net["eighth"](quarter)
    top = net["head"][0](quarter + net["merge"](eighth + net["sixteenth"](eighth)))
    with torch.autocast("cpu", enabled=False):  # Half precision is too coarse for the answers.
        return net["head"][1](top.float())


def exported(net: Any) -> bytes:
    net.forward = lambda pictures: torch.sigmoid(logits(net, pictures))
    file: Any = io.BytesIO()
    torch.onnx.export(
        net,
        (torch.zeros(1, 3, 8 * BLOCK, 8 * BLOCK),),
        file,
        input_names=["picture"],
        output_names=["heat"],
        dynamic_axes={"picture": {2: "height", 3: "width"}, "heat": {2: "rows", 3: "columns"}},
        opset_version=13,
        dynamo=False,
    )
    return bytes(file.getvalue())


def blended(file: bytes, other: bytes, share: float) -> bytes:
    """An exported net with its weights moved this share of the way to those of another like it."""
    model, to_array = onnx.load_from_string(file), onnx.numpy_helper.to_array
    others = onnx.load_from_string(other).graph.initializer
    for own, theirs in zip(model.graph.initializer, others, strict=True):
        mixed = share * to_array(theirs) + (1 - share) * to_array(own)
        own.CopyFrom(onnx.numpy_helper.from_array(mixed, own.name))
    return bytes(model.SerializeToString())


def load_weights(net: Any, file: bytes, answer_some: Callable[[], object]) -> None:
    """Make the net answer as an exported one does, which may have fewer heat maps.

    Exporting folds each batch normalisation into its convolution. `answer_some` runs the net on
    typical pictures, which set them up again.
    """
    graph = onnx.load_from_string(file).graph
    arrays = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    stored = (node.input[1:] for node in graph.node if node.op_type.startswith("Conv"))
    modules = list(net.modules())
    places = [n for n, one in enumerate(modules) if isinstance(one, nn.Conv2d | nn.ConvTranspose2d)]
    hooks = []
    with torch.no_grad():
        for place, names in zip(places, stored, strict=True):
            conv, (weight, bias) = modules[place], (arrays[name] for name in names)
            if conv.bias is None:
                lengths = weight.flatten(1).norm(dim=1) + 1e-9
                conv.weight.copy_(weight / lengths.view(-1, 1, 1, 1))
                hook = _unfolding(lengths, bias)
                hooks.append(modules[place + 1].register_forward_pre_hook(hook))
            else:
                conv.weight[: len(weight)], conv.bias[: len(bias)] = weight, bias
        answer_some()
    for hook in hooks:
        hook.remove()


def _unfolding(gains: Any, biases: Any) -> Any:
    def set_up(norm: Any, inputs: Any) -> None:
        variances, means = torch.var_mean(inputs[0], dim=(0, 2, 3))
        norm.weight.copy_(gains * (variances + norm.eps).sqrt())
        norm.bias.copy_(gains * means + biases)

    return set_up
