format: 2
title: '[export] `run_decompositions` skips export''s checks on mutated inputs, so `transpose_` of an input fails an internal assertion instead of being refused'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: len(mutations) [..] != num_mutated_inp_runtime_indices [..] @ torch/_functorch/_aot_autograd/schemas.py:from_tracing_metadata'
  needs:
  - set:export.functional
  - with:in-place-view
status: reported
upstream: https://github.com/pytorch/pytorch/pull/174530
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: len(mutations) (0) != num_mutated_inp_runtime_indices (1)'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/exported_program.py", line 1061, in _decompose_exported_program
    File "torch/export/exported_program.py", line 503, in _decompose_and_get_gm_with_new_signature_constants
    File "torch/export/_trace.py", line 1217, in _export_to_aten_ir
    File "torch/export/_trace.py", line 1164, in _aot_export_joint_with_descriptors
    File "torch/_functorch/_aot_autograd/input_output_analysis.py", line 504, in create_graph_signature
    File "torch/_functorch/_aot_autograd/schemas.py", line 1097, in from_tracing_metadata
  AssertionError: len(mutations) (0) != num_mutated_inp_runtime_indices (1)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: GraphSignature.from_tracing_metadata
    line: 1097
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 709
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: transpose_
    line: 8736
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: has_metadata_mutation
    line: 312
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 802
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it
