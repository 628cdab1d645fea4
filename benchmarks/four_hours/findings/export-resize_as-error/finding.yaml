format: 2
title: '[export] `resize_as` raises RuntimeError "unsupported operation: more than one element of the written-to tensor...", given an input that is a view, `run_decompositions({})` and an in-place write'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone[.'
  needs:
  - input:view
  - resize_as
  - set:export.functional
  - with:write
  - aten:resize_as
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone() the tensor before performing the operation.'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: 'raises otherwise: RuntimeError'
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/graph_module.py", line 515, in __call__
    File "torch/fx/graph_module.py", line 501, in __call__
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1894, in _call_impl
    File "torch/nn/modules/module.py", line 1842, in inner
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone() the tensor before performing the operation.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 709
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_decomp/decompositions.py
    function: resize_as
    line: 6237
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.user_inputs
    line: 330
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: InputAliasInfo.mutation_type
    line: 169
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 271
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it
