format: 2
title: '[export] after an example that holds one tensor twice, one argument is silently used for both'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - caller:calls-again
  - dtype:complex
status: wontfix
upstream: https://github.com/pytorch/pytorch/issues/144683
note: 'Intended: the export team holds that one tensor given twice in the example is one node; the open issue asks only for a warning.'
origin: fuzzer
statements: 1
where: out
eager: '[-1.5-0.75j, -0.5-0.25j]'
compiled: '[1+0.5j, 2+1j]'
evidence: 'Distance from float64: eager 0, target 2.8.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/_trace.py
    function: _export_to_aten_ir_make_fx
    line: 2228
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorConverter.from_real_tensor
    line: 1408
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorConverter.tensor_memo
    line: 1251
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/proxy_tensor.py
    function: _is_proxy_tensor_update_tensor_tracker_disabled
    line: 232
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorConverter._get_memo
    line: 1339
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "c64[2]", args_1: "c64[2]"):
        add: "c64[2]" = torch.ops.aten.add.Tensor(args_1, 1)
        return (args_1,)
