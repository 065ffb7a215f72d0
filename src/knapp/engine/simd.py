"""Vectors that stay in registers across a loop, which Numba does not manage by itself.

They are LLVM's portable vectors, so they compile for any processor.
"""

import struct
from collections.abc import Callable
from typing import Any

from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils
from numba.extending import models, register_model

from knapp.engine.jit import instruction


def _register_bits() -> int:
    features = config.CPU_FEATURES
    if features is None:
        features = binding.get_host_cpu_features().flatten()
    return 512 if "+avx512bw" in features else 256 if "+avx2" in features else 128


SHORTS = 8 * _register_bits() // 16  # Eight registers' worth.
FLOATS = 32
# Compiling for no processor in particular, as for WebAssembly.
PORTABLE = config.CPU_FEATURES == ""
# For WebAssembly, LLVM gathers the mask of a longer comparison one bit at a time.
_COMPARED = 8 if PORTABLE else 64
_PLACES_OF_BITS = b"".join(
    struct.pack("8h", *sorted(range(8), key=lambda bit: not byte >> bit & 1)) for byte in range(256)
)


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, count: int) -> None:
        self.llvm = ir.VectorType(element, count)
        super().__init__(f"Vector({self.llvm})")


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


register_model(Vector)(_VectorModel)
_VECTORS = {
    types.int16: Vector(ir.IntType(16), SHORTS),
    types.float32: Vector(ir.FloatType(), FLOATS),
}


def _place(builder: Any, start: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(start, [index]), vector.as_pointer())


def _splat(builder: Any, value: Any, vector: Any) -> Any:
    lane = ir.IntType(32)
    first = builder.insert_element(vector(None), value, lane(0))
    return builder.shuffle_vector(first, first, ir.VectorType(lane, vector.count)(None))


@instruction
def load(_: Any, start: Any, index: Any) -> Any:
    vector = _VECTORS[start.dtype]

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        place = _place(builder, arguments[0], arguments[1], vector.llvm)
        return builder.load(place, align=2, typ=vector.llvm)

    return vector(start, types.intp), emit


@instruction
def store(_: Any, start: Any, index: Any, vector: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        builder.store(arguments[2], _place(builder, arguments[0], arguments[1], vector.llvm), 2)

    return types.void(start, types.intp, vector), emit


def _lane_by_lane(operation: str) -> Callable[..., Any]:
    def define(_: Any, one: Any, other: Any) -> Any:
        def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
            return getattr(builder, operation)(*arguments)

        return one(one, other), emit

    define.__name__ = operation
    return instruction(define)


add_shorts = _lane_by_lane("add")
subtract_shorts = _lane_by_lane("sub")
add_floats = _lane_by_lane("fadd")


@instruction
def zero_floats(_: Any) -> Any:
    vector = _VECTORS[types.float32]
    return vector(), lambda *_: ir.Constant(vector.llvm, None)


@instruction
def add_scaled(_: Any, total: Any, factor: Any, vector: Any) -> Any:
    """total + factor × vector."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        every = _splat(builder, arguments[1], vector.llvm)
        product = builder.fmul(every, arguments[2], flags=["contract"])
        return builder.fadd(arguments[0], product, flags=["contract"])

    return vector(total, types.float32, vector), emit


@instruction
def dot(_: Any, one: Any, other: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        lane = ir.IntType(32)
        terms = builder.fmul(*arguments)
        while half := terms.type.count // 2:
            halves = (ir.VectorType(lane, half)(list(range(at, at + half))) for at in (0, half))
            terms = builder.fadd(*(builder.shuffle_vector(terms, terms, part) for part in halves))
        return builder.extract_element(terms, lane(0))

    return types.float32(one, other), emit


def _mask_positive(builder: Any, shorts: Any, start: Any) -> Any:
    many = ir.VectorType(ir.IntType(16), _COMPARED)
    loaded = builder.load(_place(builder, shorts, start, many), align=2, typ=many)
    bits = builder.bitcast(builder.icmp_signed(">", loaded, many(None)), ir.IntType(_COMPARED))
    return builder.zext(bits, ir.IntType(64))


@instruction
def list_positive(_: Any, shorts: Any, start: Any, places: Any, count: Any) -> Any:
    """Appends the places of those of 64 shorts that are above zero, and returns the new count.

    It takes no branch: a table gives the places for each eight. `places` needs eight to spare.
    """

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        shorts, start, places, count = arguments
        short, word = ir.IntType(16), ir.IntType(64)
        eight = ir.VectorType(short, 8)
        table = context.insert_const_bytes(builder.module, _PLACES_OF_BITS, "places_of_bits")
        table = builder.bitcast(table, short.as_pointer())
        base = _splat(builder, builder.trunc(start, short), eight)
        for at in range(0, 64, 8):
            if at % _COMPARED == 0:
                bits = _mask_positive(builder, shorts, builder.add(start, word(at)))
            byte = builder.and_(builder.lshr(bits, word(at % _COMPARED)), word(255))
            entry = _place(builder, table, builder.mul(byte, word(8)), eight)
            found = builder.add(builder.load(entry, align=1, typ=eight), base)
            builder.store(found, _place(builder, places, count, eight), 2)
            count = builder.add(count, builder.ctpop(byte))
            base = builder.add(base, eight([8] * 8))
        return count

    return types.int64(shorts, types.int64, places, types.int64), emit


@instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    """The place of the lowest set bit."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), emit
