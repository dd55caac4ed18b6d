"""Maps PyTorch's device "cuda" to the CPU. A script sees its tensors on the GPU, and PyTorch itself sees them where they are."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

import torch

from .runtime import Device

FACTORIES = """arange as_tensor asarray bartlett_window blackman_window empty empty_permuted empty_strided eye full hamming_window
hann_window kaiser_window linspace logspace normal ones rand randint randn randperm scalar_tensor sparse_coo_tensor sparse_csr_tensor
tensor tril_indices triu_indices zeros from_numpy frombuffer""".split()
# These take the device of the tensor that they are given, unless they are told another.
IMITATORS = "empty_like full_like ones_like rand_like randint_like randn_like zeros_like".split()
IMITATING_METHODS = "new_empty new_empty_strided new_full new_ones new_tensor new_zeros".split()
GPU = torch.device("cuda", 0)
CPU = torch.device("cpu")


def is_called_by_torch() -> bool:
    """Whether the caller's caller is a part of PyTorch."""
    return str(sys._getframe(2).f_globals.get("__name__", "")).split(".")[0] == "torch"


def names_gpu(device: object) -> bool:
    return type(device) is int or (isinstance(device, (str, torch.device)) and torch.device(device).type == "cuda")


def home_of(tensor: Any) -> Any:
    """The device that the script has put it on. None for the result of an operation, which is taken to be on the GPU."""
    return getattr(tensor.untyped_storage(), "heddle_home", None) if has_storage(tensor) else None


def has_storage(tensor: Any) -> bool:
    return type(tensor) in (torch.Tensor, torch.nn.Parameter) and tensor.layout == torch.strided and not tensor.is_meta


def settled(tensor: Any, home: Any) -> Any:
    if has_storage(tensor):
        tensor.untyped_storage().heddle_home = home
    return tensor


class Defaults:
    device = CPU


def adapted_factory(make: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(make)
    def make_on_cpu(*arguments: Any, **keywords: Any) -> Any:
        given = keywords.get("device")
        original = arguments[0] if arguments and isinstance(arguments[0], torch.Tensor) else None
        if names_gpu(given):
            home, keywords["device"] = GPU, CPU
        elif given is not None:
            home = CPU
        elif original is not None:
            home = home_of(original)
        else:
            home = CPU if make.__name__.startswith("from") else Defaults.device
        tensor = make(*arguments, **keywords)
        # PyTorch's own code names the true device, which says nothing of where the script takes the tensor to be.
        is_unknown = (is_called_by_torch() and home == CPU) or "out" in keywords
        return tensor if is_unknown or home_of(tensor) is not None else settled(tensor, home)

    return make_on_cpu


def adapt_moves() -> None:
    convert = torch.Tensor.to

    def to(tensor: Any, *arguments: Any, **keywords: Any) -> Any:
        wanted = keywords.get("device", arguments[0] if arguments and isinstance(arguments[0], (str, int, torch.device)) else None)
        home = GPU if names_gpu(wanted) else wanted and torch.device(wanted)
        if home not in (GPU, CPU) or (home == CPU and is_called_by_torch()):
            converted = convert(tensor, *arguments, **keywords)
            return converted if converted is tensor else settled(converted, home_of(tensor))
        # A move between devices makes a copy, which a kernel may then change while the original stays.
        keywords["copy"] = keywords.get("copy", False) or home_of(tensor) != home
        if "device" in keywords:
            return settled(convert(tensor, *arguments, **{**keywords, "device": CPU}), home)
        return settled(convert(tensor, CPU, *arguments[1:], **keywords), home)

    torch.Tensor.to = to
    torch.Tensor.cuda = lambda tensor, device=None, non_blocking=False, **keywords: to(tensor, GPU, **keywords)
    torch.Tensor.cpu = lambda tensor, **keywords: tensor if sys._getframe(1).f_globals.get("__name__", "").startswith("torch.") \
        else to(tensor, CPU, **keywords)
    torch.Tensor.pin_memory = lambda tensor, device=None: tensor


def adapt_queries(device: Device) -> None:
    true_device, true_address = torch.Tensor.device.__get__, torch.Tensor.data_ptr

    def is_on_gpu(tensor: Any) -> bool:
        return bool(true_device(tensor) == CPU and home_of(tensor) != CPU)

    def device_of(tensor: Any) -> Any:
        return GPU if not is_called_by_torch() and is_on_gpu(tensor) else true_device(tensor)

    def is_cuda(tensor: Any) -> bool:
        return not is_called_by_torch() and is_on_gpu(tensor)

    def address_of(tensor: Any) -> Any:
        if has_storage(tensor):
            device.exposed[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage()
        return true_address(tensor)

    torch.Tensor.device = property(device_of)
    torch.Tensor.is_cuda = property(is_cuda)
    torch.Tensor.get_device = lambda tensor: 0 if is_on_gpu(tensor) else -1
    torch.Tensor.data_ptr = address_of


def adapt_contexts() -> None:
    set_default, start_autocast = torch.set_default_device, torch.autocast.__init__
    generator = torch.Generator

    def set_default_device(device: object) -> None:
        Defaults.device = GPU if names_gpu(device) else CPU
        set_default(None if names_gpu(device) else device)

    def autocast_on_cpu(context: object, device_type: str, dtype: object = None, *arguments: Any, **keywords: Any) -> None:
        if device_type == "cuda":
            device_type, dtype = "cpu", dtype or torch.float16
        start_autocast(context, device_type, dtype, *arguments, **keywords)

    # It must stay a class, since PyTorch uses it in annotations and with isinstance.
    maker = type("GeneratorType", (type,), {
        "__call__": lambda _, device="cpu": generator(CPU if names_gpu(device) else device),
        "__instancecheck__": lambda _, instance: isinstance(instance, generator)})
    torch.Generator = maker("Generator", (), {})
    torch.set_default_device = set_default_device
    torch.autocast.__init__ = autocast_on_cpu


def summing_in_float(normalise: Callable[..., Any]) -> Callable[..., Any]:
    """On the CPU, PyTorch sums a normalisation's gradients in 16 bits. A script's tolerances are for a GPU, which takes 32."""

    def widened(value: Any) -> Any:
        return value.float() if isinstance(value, torch.Tensor) else value

    @functools.wraps(normalise)
    def normalise_widely(input: Any, *arguments: Any, **keywords: Any) -> Any:
        if input.dtype not in (torch.float16, torch.bfloat16):
            return normalise(input, *arguments, **keywords)
        return normalise(input.float(), *map(widened, arguments), **{name: widened(value) for name, value in keywords.items()}).to(input.dtype)

    return normalise_widely


def install(device: Device) -> None:
    for owner, names in ((torch, FACTORIES + IMITATORS), (torch.Tensor, IMITATING_METHODS)):
        for name in names:
            setattr(owner, name, adapted_factory(getattr(owner, name)))
    for name in ("layer_norm", "group_norm"):
        setattr(torch.nn.functional, name, summing_in_float(getattr(torch.nn.functional, name)))
    adapt_moves()
    adapt_queries(device)
    adapt_contexts()
