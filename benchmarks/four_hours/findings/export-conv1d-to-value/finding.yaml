format: 2
title: '[export] `Conv1d` with `to` gives a wrong result, given float64 tensors, `run_decompositions({})`, `preserve_module_call_signature` and `unflatten`'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - Conv1d
  - dtype:float64
  - set:export.functional
  - set:export.signatures
  - set:export.unflatten
  - to
  - with:no-op
  - with:view
  - with:write
  - aten:convolution
  - aten:uniform
aliases:
- target: export
  symptom: 'exception: RuntimeError: Cannot unflatten %arange : [num_users=N] = call_function[target=torch.ops.aten.arange.start_step](args = [..], kwargs = @ torch/export/unflatten.py:read'
  needs:
  - Conv1d
  - dtype:float64
  - getitem
  - set:export.decompose
  - set:export.signatures
  - set:export.unflatten
  - to
  - with:no-op
  - with:view
  - with:write
  - aten:convolution
  - aten:uniform
status: open
origin: fuzzer
statements: 2
where: out
eager: '[[-3.248145], [2.420025]]'
compiled: '[[-2.733131], [2.091985]]'
evidence: 'Distance from float64: eager 0, target 0.515.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/unflatten.py
    function: _ModuleFrame.remap_input
    line: 1337
    evidence: It is cured if `x.op == 'call_function' and (x.target in (torch.ops.aten.sym_size.int, torch.ops.aten.item.default, ` (line 1337) is taken as True. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/export/unflatten.py
    function: _ModuleFrame.__init__
    line: 1183
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.finalize_outputs
    line: 1393
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.copy_sym_call_function
    line: 1310
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _IVals.read
    line: 1708
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  cure:
    knock_out: 'branch: torch/export/unflatten.py:_ModuleFrame.remap_input: True for x.op == ''call_function'' and (x.target in (torch.ops.aten.sym_size.int, torch.ops.aten.item.default, torch.ops.aten.unbind.int, torch.ops.aten.sum.dim_IntList, torch.ops.aten.view.default, torch.ops.aten.diff.default) or (hasattr(x.target, ''__module__'') and x.target.__module__ == ''_operator''))'
    spares:
    - torch/export/unflatten.py:_IVals.read
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, p_layer_weight: "f64[2, 2, 2]", p_layer_bias: "f64[2]", x: "f32[2]", y: "f64[2, 2]"):
        add: "f64[2, 2]" = torch.ops.aten.add.Tensor(y, 1)
        view: "f64[2, 2]" = torch.ops.aten.view.default(add, [2, 2])
        add_1: "f64[2, 2]" = torch.ops.aten.add.Tensor(view, 1)
        view_1: "f64[2, 2]" = torch.ops.aten.view.default(add_1, [2, 2])
        conv1d: "f64[2, 1]" = torch.ops.aten.conv1d.default(view_1, p_layer_weight, p_layer_bias)
        return (conv1d,)
