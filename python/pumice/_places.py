"""Where an array lives: its library and its device.

A library is trusted to allocate, move and select entries, and with integers. Its floating-point arithmetic is not:
CuPy flushes single-precision subnormals to zero, and JAX's division is approximate. So the few operations that
Pumice's own routines do not cover run in double precision, or on the host.
"""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np

from . import _core

# An array of NumPy, CuPy, PyTorch or JAX, or as an argument anything that NumPy makes an array of.
Array: TypeAlias = Any
Dtype: TypeAlias = "np.dtype[Any]"
Shape: TypeAlias = tuple[int, ...]


class Place:
    """Host memory. The work is done on NumPy arrays, whichever library the operands came from."""

    xp: Any = np
    library = "NumPy"
    device = "cpu"

    def unwrap(self, x: Any) -> Array:
        """The array to work on, from an operand of this library."""
        return np.asarray(x)

    def result(self, x: Array) -> Array:
        """The inverse of unwrap."""
        return x

    def to_host(self, x: Array) -> Array:
        return x

    def from_host(self, x: Array) -> Array:
        return x

    def dtype(self, x: Array) -> Dtype:
        dtype: Dtype = x.dtype
        return dtype

    def astype(self, x: Array, dtype: Dtype) -> Array:
        if x.dtype == dtype:
            return x
        with _core.DefaultFloatMode():
            return x.astype(dtype, copy=False)

    def bits(self, x: Array) -> Array:
        """A real array as integers of the same width."""
        return x.view(f"int{8 * x.dtype.itemsize}")

    def from_bits(self, x: Array) -> Array:
        return x.view(f"float{8 * x.dtype.itemsize}")

    def copy(self, x: Array, shape: Shape, axes: Shape) -> Array:
        """A new row-major array: x broadcast to `shape`, with its axes in the order `axes`."""
        return (x if x.shape == shape else self.xp.broadcast_to(x, shape)).transpose(axes).copy(order="C")

    def in_double(self) -> contextlib.AbstractContextManager[object]:
        """A context for the library's arithmetic on doubles, and NumPy's on any type."""
        return _HostArithmetic()


class _HostArithmetic(_core.DefaultFloatMode):
    """The default rounding mode, without NumPy's warnings. A generator would cost more than a small solve."""

    def __enter__(self) -> None:
        super().__enter__()
        self._quiet = np.errstate(all="ignore")
        self._quiet.__enter__()

    def __exit__(self, *exception: object) -> None:
        self._quiet.__exit__(None, None, None)
        super().__exit__(*exception)


HOST = Place()


def _plain_tensor(x: Any) -> Any:
    torch = sys.modules["torch"]
    if x.requires_grad:
        if torch.is_grad_enabled():
            raise TypeError("pumice computes no gradients: pass tensor.detach(), or call it under torch.no_grad()")
        x = x.detach()
    if x.layout != torch.strided:
        raise TypeError(f"pumice needs a dense tensor, not {x.layout}")
    return x.resolve_conj().resolve_neg()


class TorchHost(Place):
    library = "PyTorch"

    def unwrap(self, x: Any) -> Array:
        return _plain_tensor(x).numpy()

    def result(self, x: Array) -> Array:
        return sys.modules["torch"].from_numpy(np.asarray(x))


def _require_jax_dtype(dtype: Dtype) -> None:
    if dtype.kind in "fc" and sys.modules["jax"].dtypes.canonicalize_dtype(dtype) != dtype:
        raise TypeError(f"the result is {dtype}, which needs jax_enable_x64; or give operands in single precision")


class JaxHost(Place):
    library = "JAX"

    def __init__(self, device: Any) -> None:
        self._device = device

    def result(self, x: Array) -> Array:
        _require_jax_dtype(x.dtype)
        return sys.modules["jax"].device_put(x, self._device)


# A queue holds 6 MiB of device memory and the workspace of its largest call, so only the latest few are kept.
_MOST_QUEUES = 16
_queues: dict[tuple[int, int | None], tuple[object, _core.Queue]] = {}


def _queue(device: int, stream: int | None, owner: object) -> tuple[object, _core.Queue]:
    """A queue on that stream, or on one of its own. A tuple releases its last item first, so the stream outlives it."""
    key = device, stream
    found = _queues.get(key)
    if found is None:
        found = _queues.setdefault(key, (owner, _core.Queue(device, stream is not None, stream or 0)))
        for oldest in list(_queues)[:-_MOST_QUEUES]:
            _queues.pop(oldest, None)
    return found


class Gpu(Place):
    """A GPU and a stream. The extension calls the methods here to get its working copies and results."""

    # Whether a call must finish before it returns.
    waits = False

    def __init__(self, index: int, stream: int | None, owner: object = None) -> None:
        self.device = f"cuda:{index}"
        self._queue = _queue(index, stream, owner)

    @property
    def queue(self) -> _core.Queue:
        return self._queue[1]

    def unwrap(self, x: Any) -> Array:
        return x

    def empty(self, shape: Shape, dtype: str) -> Array:
        return self.xp.empty(shape, dtype)

    def export(self, x: Array) -> object:
        """A DLPack capsule, ready for use on the queue's stream. DLPack calls the legacy default stream 1."""
        return x.__dlpack__(stream=self.queue.stream or 1)

    def transposes(self, x: Array, rows: int, part: str) -> Array:
        """The first rows of each member's transpose: all of them, or the "L"ower or "U"pper triangle."""
        x = self.xp.swapaxes(x, -1, -2)
        if rows != x.shape[-2]:
            x = x[..., :rows, :]
        return self.xp.tril(x) if part == "L" else self.xp.triu(x) if part == "U" else x


class TorchGpu(Gpu):
    library = "PyTorch"

    def __init__(self, device: Any) -> None:
        self.xp = sys.modules["torch"]
        self._device = device
        super().__init__(device.index, self.xp.cuda.current_stream(device).cuda_stream)

    def unwrap(self, x: Any) -> Array:
        return _plain_tensor(x)

    def result(self, x: Array) -> Array:
        return x.resolve_conj()

    def to_host(self, x: Array) -> Array:
        return x.resolve_conj().cpu().numpy()

    def from_host(self, x: Array) -> Array:
        return self.xp.from_numpy(np.array(x, order="C")).to(self._device)

    def dtype(self, x: Array) -> Dtype:
        return np.dtype(str(x.dtype).removeprefix("torch."))

    def astype(self, x: Array, dtype: Dtype) -> Array:
        return x.to(getattr(self.xp, dtype.name))

    def bits(self, x: Array) -> Array:
        return x.view(self.xp.int32 if x.element_size() == 4 else self.xp.int64)

    def from_bits(self, x: Array) -> Array:
        return x.view(self.xp.float32 if x.element_size() == 4 else self.xp.float64)

    def copy(self, x: Array, shape: Shape, axes: Shape) -> Array:
        return x.expand(shape).permute(axes).clone(memory_format=self.xp.contiguous_format)

    def empty(self, shape: Shape, dtype: str) -> Array:
        return self.xp.empty(shape, dtype=getattr(self.xp, dtype), device=self._device)

    def export(self, x: Array) -> object:
        # The queue is on the tensor's current stream, so there is nothing to wait for.
        return self.xp.utils.dlpack.to_dlpack(x.resolve_conj())


class CupyGpu(Gpu):
    library = "CuPy"

    def __init__(self, index: int) -> None:
        self.xp = sys.modules["cupy"]
        if index != self.xp.cuda.runtime.getDevice():
            raise ValueError(f"the array is on cuda:{index}, which is not CuPy's current device")
        stream = self.xp.cuda.get_current_stream()
        super().__init__(index, stream.ptr, stream)

    def to_host(self, x: Array) -> Array:
        return x.get()

    def from_host(self, x: Array) -> Array:
        return self.xp.asarray(np.asarray(x))

    def astype(self, x: Array, dtype: Dtype) -> Array:
        if x.dtype != dtype and x.dtype.kind in "fc" and {x.dtype.char, dtype.char} & {"f", "F"}:
            return self.from_host(HOST.astype(self.to_host(x), dtype))  # keeps subnormals
        return x.astype(dtype, copy=False)

    def export(self, x: Array) -> object:
        # Some versions of CuPy export a negative stride as an unsigned number.
        return super().export(x.copy() if min(x.strides, default=0) < 0 else x)


class JaxGpu(Gpu):
    """JAX has no current stream. It makes Pumice's own stream wait for an operand, and Pumice waits for the result.

    Working copies and results are new JAX arrays, which Pumice fills before anything else can see them.
    """

    library = "JAX"
    waits = True

    def __init__(self, device: Any) -> None:
        self._jax = sys.modules["jax"]
        self.xp = self._jax.numpy
        self._device = device
        super().__init__(device.local_hardware_id, None)

    def to_host(self, x: Array) -> Array:
        return np.asarray(x)

    def from_host(self, x: Array) -> Array:
        _require_jax_dtype(x.dtype)
        return self._jax.device_put(x, self._device)

    def astype(self, x: Array, dtype: Dtype) -> Array:
        _require_jax_dtype(dtype)
        return x.astype(self._jax.dtypes.canonicalize_dtype(dtype))

    def copy(self, x: Array, shape: Shape, axes: Shape) -> Array:
        with self._jax.ensure_compile_time_eval():
            moved = self.xp.transpose(self.xp.broadcast_to(x, shape), axes)
            # An operation that moves no entry may return its operand's own memory.
            is_shared = moved.unsafe_buffer_pointer() == x.unsafe_buffer_pointer()
            return self.xp.array(moved, copy=True) if is_shared else moved

    def empty(self, shape: Shape, dtype: str) -> Array:
        with self._jax.ensure_compile_time_eval():
            return self.xp.zeros(shape, dtype, device=self._device)

    @contextlib.contextmanager
    def in_double(self) -> Iterator[None]:
        owner = self._jax if hasattr(self._jax, "enable_x64") else self._jax.experimental
        with _HostArithmetic(), owner.enable_x64(True):
            yield


_DLPACK_HOST_DEVICES = (1, 3)  # ordinary and pinned memory


def place_of(x: Any) -> Place | None:
    """None for a list or a number, which goes wherever the other operands are."""
    if isinstance(x, np.ndarray):
        masked = sys.modules.get("numpy.ma")
        if isinstance(x, np.matrix) or (masked is not None and isinstance(x, masked.MaskedArray)):
            raise TypeError(f"pumice does not take a {type(x).__name__}: convert it to a plain array")
        return HOST
    # An array's library has been imported already, and no other needs to be.
    torch, cupy, jax = sys.modules.get("torch"), sys.modules.get("cupy"), sys.modules.get("jax")
    if torch is not None and isinstance(x, torch.Tensor):
        if x.is_cuda:
            return TorchGpu(x.device)
        if x.device.type == "cpu":
            return TorchHost()
    elif cupy is not None and isinstance(x, cupy.ndarray):
        return CupyGpu(x.device.id)
    elif jax is not None and isinstance(x, jax.core.Tracer):
        raise TypeError("pumice cannot be traced by jax.jit, jax.grad or jax.vmap: call it on concrete arrays")
    elif jax is not None and isinstance(x, jax.Array):
        device, *others = x.devices()
        if others:
            raise ValueError("the array is spread over several devices")
        if device.platform in ("cpu", "gpu"):
            return JaxHost(device) if device.platform == "cpu" else JaxGpu(device)
    elif not hasattr(x, "__dlpack_device__") or x.__dlpack_device__()[0] in _DLPACK_HOST_DEVICES:
        return None
    raise TypeError(f"pumice takes host arrays, and CUDA arrays of CuPy, PyTorch and JAX; not this {type(x).__name__}")
