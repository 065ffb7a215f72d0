"""From Numba's LLVM code to a WebAssembly module that imports nothing."""

import inspect
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding

from knapp.engine.jit import OPTIONS
from knapp.engine.wasm.exports import FUNCTIONS, ROOMS

_TRIPLE = "wasm32-unknown-unknown"
# Safari 16.4 has all that is turned on. What is turned off is newer than Debian's linker.
_FEATURES = (
    "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,"
    "-reference-types,-call-indirect-overlong,-multivalue"
)
_EXPORTS = [*ROOMS, *(function.__name__ for function in FUNCTIONS)]
# The stack lies first, so that an overflow traps and overwrites nothing.
_LINKING = ["--no-entry", "--strip-all", "--stack-first", "-z", "stack-size=262144"]
# Numba's functions take places for a result and an exception first, and return 0 if all is well.
_WRAPPER = """
declare i32 @{inner}(ptr, ptr, {rooms})

define double @{name}() {{
  %result = alloca double
  %exception = alloca ptr
  %status = call i32 @{inner}(ptr %result, ptr %exception, {arguments})
  switch i32 %status, label %raised [i32 0, label %returned]
returned:
  %value = load double, ptr %result
  ret double %value
raised:
  call void @llvm.trap()
  unreachable
}}
"""


def build_module(linker: str) -> bytes:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, codemodel="default", reloc="static"
    )
    module = _gather(f'target triple = "{_TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n')
    tuning = binding.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True
    passes = binding.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    with tempfile.TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernels.o"), Path(folder, "kernels.wasm")
        compiled.write_bytes(machine.emit_object(module))
        exports = [f"--export={name}" for name in _EXPORTS]
        subprocess.run([linker, *_LINKING, *exports, "-o", linked, compiled], check=True)
        return linked.read_bytes()


def _gather(target: str) -> Any:
    """The rooms and the functions, in one LLVM module."""
    rooms = [
        f"@{name} = global [{count} x i{kind.bitwidth}] zeroinitializer, align 64\n"
        for name, (kind, count) in ROOMS.items()
    ]
    codes, wrappers = zip(*map(_compile, FUNCTIONS), strict=True)
    module = binding.parse_assembly("".join([target, *rooms, *wrappers]))
    for code in codes:
        module.link_in(binding.parse_assembly(target + code))
    # All else becomes private, so that Numba's own wrappers, which call CPython, are dropped.
    for value in (*module.global_variables, *module.functions):
        if value.name not in _EXPORTS and not value.is_declaration:
            value.linkage = "internal"
    return module


def _compile(function: Callable[..., float]) -> tuple[str, str]:
    """Its code for no processor in particular, and a wrapper that hands it its rooms."""
    rooms = inspect.signature(function).parameters
    signature = numba.float64(*(numba.types.CPointer(ROOMS[room][0]) for room in rooms))
    compiled = numba.cfunc(signature, **OPTIONS)(function)
    wrapper = _WRAPPER.format(
        name=function.__name__,
        inner=compiled.native_name.removeprefix("cfunc."),
        rooms=", ".join("ptr" for _ in rooms),
        arguments=", ".join(f"ptr @{room}" for room in rooms),
    )
    return re.sub(r"(?m)^target .*$", "", compiled.inspect_llvm()), wrapper
