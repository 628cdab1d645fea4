format: 2
title: '[export] with `strict=True`, `.float()` of a `matmul` under `autocast` raises "Tensor dtype mismatch!" when the program runs'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Tensor dtype mismatch! Expected: DTYPE, Got: DTYPE'
  needs:
  - autocast
  - dtype:half
  - matmul
  - set:export.strict
  - to
  - with:no-op
  - aten:dot
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Tensor dtype mismatch! Expected: Float, Got: c10::BFloat16'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/fx/graph_module.py", line 1000, in call_wrapped
    File "torch/fx/graph_module.py", line 507, in __call__
    File "torch/fx/graph_module.py", line 493, in __call__
    File "torch/nn/modules/module.py", line 1778, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1789, in _call_impl
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: Tensor dtype mismatch! Expected: Float, Got: c10::BFloat16
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_higher_order_ops/wrap.py
    function: WrapWithAutocast.__call__.<locals>.wrapper
    line: 279
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_higher_order_ops/wrap.py
    function: WrapWithAutocast.__call__
    line: 281
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.replace_all_uses
    line: 549
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/fx/graph_module.py
    function: _WrappedCall.__call__
    line: 493
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/replace_autocast_with_hop_pass.py
    function: _split_autocast.<locals>.node_call_back
    line: 140
    evidence: A guess. Its rarest step here is taken by 12 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `strict=True`.
    settings:
      export.strict: false
  stage: the exported graph, or the module made of it
