format: 2
title: '[export] `run_decompositions` turns `resize_as_` of an input into `copy_`, so the input and the result keep the old shape'
target: export
kind: shape
severity: wrong-result
signature:
  target: export
  symptom: shape
  needs:
  - resize_as
  - set:export.functional
  - with:write
  - aten:resize_as
status: open
origin: fuzzer
statements: 1
where: out
eager: ()
compiled: (2,)
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: 'raises: RuntimeError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 709
    evidence: A guess. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: resize_as
    line: 6237
    evidence: A guess. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: resize_as_
    line: 446
    evidence: A guess. Its rarest step here is taken by 4 of 13 passing neighbours.
    certainty: guess
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing
    line: 955
    evidence: A guess. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.user_inputs
    line: 330
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[2]", args_1: "f32[]"):
        resize_as: "f32[]" = torch.ops.aten.resize_as.default(args_0, args_1)
        return (resize_as, resize_as)
