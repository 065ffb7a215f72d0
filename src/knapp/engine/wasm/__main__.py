"""Writes the page's module and weights. Run it after any change to the kernels or the weights."""

import os
import shutil
import sys

from knapp.engine.wasm import MODULE, WEIGHTS


def main() -> None:
    linker = shutil.which("wasm-ld") or sys.exit("wasm-ld is missing; it comes with LLVM's lld")
    # Numba reads these when first imported. It is to optimise nothing for this processor.
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_OPT="0")
    from knapp.engine.wasm.compiling import build_module
    from knapp.engine.wasm.label import label_section
    from knapp.engine.wasm.packing import pack
    from knapp.engine.weights import load_weights

    MODULE.write_bytes(build_module(linker) + label_section())
    WEIGHTS.write_bytes(pack(load_weights()))
    for path in (MODULE, WEIGHTS):
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
