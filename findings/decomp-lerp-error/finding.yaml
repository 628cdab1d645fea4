format: 2
title: '[aot_eager_decomp_partition] `lerp` with a complex scalar weight raises "''>='' not supported between instances of ''complex'' and ''float''"'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: TypeError: ''>='' not supported between instances of ''complex'' and ''DTYPE'' @ torch/_inductor/decomposition.py:_lerp_scalar'
  needs:
  - dtype:complex
  - lerp
  - aten:lerp
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'TypeError: ''>='' not supported between instances of ''complex'' and ''float'''
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/utils/_stats.py", line 29, in wrapper
    File "torch/fx/experimental/proxy_tensor.py", line 2276, in __torch_dispatch__
    File "torch/fx/experimental/proxy_tensor.py", line 1430, in proxy_call
    File "torch/fx/experimental/proxy_tensor.py", line 3663, in maybe_handle_decomp
    File "torch/_inductor/decomposition.py", line 382, in _lerp_scalar
  TypeError: '>=' not supported between instances of 'complex' and 'float'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/decomposition.py
    function: _lerp_scalar
    line: 382
    evidence: The error comes through this line. Switching off the decomposition `aten.lerp` cures it. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: proxy_call
    line: 1430
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: ProxyTorchDispatchMode.__torch_dispatch__
    line: 2276
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: lerp
    line: 9643
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: elementwise_meta
    line: 93
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.lerp(x, y, 0.4j)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = torch.lerp(x, y, 0.4j)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
          y = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
          return x, y
  cure:
    knock_out: 'decomposition: aten.lerp'
    spares:
    - torch/_inductor/decomposition.py:_lerp_scalar
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
