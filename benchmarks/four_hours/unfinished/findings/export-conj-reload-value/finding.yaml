format: 2
title: '[export] `save` and `load` lose the conjugate or negative bit of a constant or buffer'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - arange
  - conj
  - dtype:complex
  - mul
  - set:export.reload
  - aten:arange
  - aten:conj
  - aten:mul
aliases:
- target: export
  symptom: value
  needs:
  - arange
  - conj
  - dtype:complex
  - imag
  - mul
  - set:export.reload
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
  - aten:neg_view
  - aten:view_as_real
- target: export
  symptom: value
  needs:
  - Buffer
  - arange
  - conj
  - dtype:complex
  - imag
  - mul
  - set:export.reload
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
  - aten:neg_view
  - aten:view_as_real
- target: export
  symptom: value
  needs:
  - Buffer
  - arange
  - conj
  - dtype:complex
  - mul
  - set:export.reload
  - aten:arange
  - aten:conj
  - aten:mul
- target: export
  symptom: grad
  needs:
  - Sequential
  - arange
  - set:export.reload
  - aten:arange
- target: export
  symptom: grad
  needs:
  - ParameterList
  - arange
  - set:export.reload
  - aten:arange
- target: export
  symptom: grad
  needs:
  - arange
  - reshape
  - set:export.reload
  - with:view
  - aten:arange
status: open
origin: fuzzer
where: out
eager: '[0-1j, 0-2j, 0-3j, 0-4j] from index [1] (11 of 12 differ)'
compiled: '[0+1j, 0+2j, 0+3j, 0+4j] from index [1] (11 of 12 differ)'
evidence: 'Distance from float64: eager 0, target 22.'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/pt2_archive/_package.py
    function: _load_constants
    line: 963
    evidence: A guess. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: guess
  - file: torch/export/pt2_archive/_package.py
    function: _package_constants
    line: 497
    evidence: It is cured if `_should_use_pickle(constant)` (line 497) is taken as True. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: shown
  - file: torch/export/pt2_archive/_package.py
    function: _save_raw_tensors
    line: 410
    evidence: A guess. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: guess
  - file: torch/export/_unlift.py
    function: _check_input_constraints_for_module
    line: 237
    evidence: A guess. Its rarest step here is taken by 5 of 6 passing neighbours.
    certainty: guess
  - file: torch/export/pt2_archive/_package_weights.py
    function: TensorProperties.__init__
    line: 20
    evidence: A guess. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  cure:
    knock_out: 'branch: torch/export/pt2_archive/_package.py:_package_constants: True for _should_use_pickle(constant)'
    spares:
    - torch/export/pt2_archive/_package_weights.py:TensorProperties.__init__
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, c_global_layer1_two: "c64[12]"):
        return (c_global_layer1_two,)
