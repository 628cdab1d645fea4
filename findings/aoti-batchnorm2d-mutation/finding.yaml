format: 2
title: '[aoti] `use_runtime_constant_folding` folds a mutated buffer, so state such as `BatchNorm2d`''s running statistics never advances'
target: aoti
kind: mutation
severity: wrong-result
signature:
  target: aoti
  symptom: value
  needs:
  - BatchNorm2d
  - set:inductor.aot_inductor.use_runtime_constant_folding
  - aten:add
  - aten:native_batch_norm
status: open
origin: fuzzer
where: layer1.running_mean
eager: '[0.25, 0.65, 1.05, 1.45]'
compiled: '[0, 0, 0, 0]'
evidence: 'Distance from float64: eager 7.15e-08, target 1.45.'
ladder:
  export: agrees
  export, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/constant_folding.py
    function: run_and_get_constant_graph
    line: 388
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/constant_folding.py
    function: constant_graph_tag
    line: 354
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/constant_folding.py
    function: replace_node_with_constant
    line: 43
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/constant_folding.py
    function: ConstantFolder.run_node
    line: 234
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/constant_folding.py
    function: ConstantFolder.insert_placerholder_values
    line: 311
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.aot_inductor.use_runtime_constant_folding = False`.
    settings:
      inductor.aot_inductor.use_runtime_constant_folding: false
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, p_global_layer1_weight: "f32[4]", p_global_layer1_bias: "f32[4]", b_global_layer1_running_mean: "f32[4]", b_global_layer1_running_var: "f32[4]", b_global_layer1_num_batches_tracked: "i64[]", args_0: "f32[2, 4, 2, 2]"):
        add_: "i64[]" = torch.ops.aten.add_.Tensor(b_global_layer1_num_batches_tracked, 1)
        batch_norm: "f32[2, 4, 2, 2]" = torch.ops.aten.batch_norm.default(args_0, p_global_layer1_weight, p_global_layer1_bias, b_global_layer1_running_mean, b_global_layer1_running_var, True, 0.1, 1e-05, False)
        return (batch_norm,)
