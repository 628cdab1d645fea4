format: 2
title: '[inductor] `index_select` crashes (SIGABRT), given integer tensors, `inductor.cpp.min_chunk_size` set and `inductor.cpp.threads` set'
target: inductor
kind: crash
severity: crash
signature:
  target: inductor
  symptom: 'crash: SIGABRT: k36d3b15ec7c6cc92a6ed539e_body, k36d3b15ec7c6cc92a6ed539e.cpp:N, index out of bounds: N <= NAME < NL'
  needs:
  - dtype:integer
  - index_select
  - set:inductor.cpp.min_chunk_size
  - set:inductor.cpp.threads
  - aten:index_select
status: open
origin: fuzzer
where: the call
eager: finished
compiled: died of SIGABRT
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  SIGABRT (innermost frame first):
    File "generated code", line 68, in call
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2631, in __call__
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 8, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/output_code.py
    function: CompiledFxGraph.__call__
    line: 891
    evidence: The error comes through this line.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: SerializableCompiledFunction.__call__
    line: 2631
    evidence: The error comes through this line.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper.<locals>.runtime_wrapper
    line: 1206
    evidence: The error comes through this line.
    certainty: shown
  - file: torch/_functorch/aot_autograd.py
    function: aot_module_simplified.<locals>.forward
    line: 1288
    evidence: The error comes through this line.
    certainty: shown
  workaround:
    description: Move `t1 = x.index_select(0, y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"inductor.cpp.threads": 2, "inductor.cpp.min_chunk_size": 1}


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = x.index_select(0, y)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1, 2], dtype=torch.int64)
          return x, y


      def drive(run, inputs):
          x, y = inputs
          try:
              run(x, y)
          except (IndexError, RuntimeError):
              pass
  stage: the forward code that Inductor generates
