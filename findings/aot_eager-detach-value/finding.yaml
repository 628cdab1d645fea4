format: 2
title: '[aot_eager] `detach()` of a transposed result that is also returned loses the transpose'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - detach
  - with:view
status: open
origin: fuzzer
statements: 1
where: out[0]
eager: '[[2, 4], [3, 5]]'
compiled: '[[2, 3], [4, 5]]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 718
    evidence: For the pair `(a.detach(), a)`, line 639 makes `a` the base, but the `ViewMetaSequence` saved here starts from the tensor that `a` is a view of, so `a`'s views are applied twice. An output whose base was chosen by equal metadata should get no sequence.
    certainty: read
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AliasOfIntermediateHandler.__init__
    line: 311
    evidence: A guess. Its rarest step here is taken by 2 of 36 passing neighbours.
    certainty: guess
  - file: torch/_functorch/aot_autograd.py
    function: create_aot_state
    line: 641
    evidence: A guess. Its rarest step here is taken by 6 of 36 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper
    line: 1057
    evidence: A guess. Its rarest step here is taken by 2 of 36 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: fn_prepped_for_autograd.<locals>.inner_fn
    line: 206
    evidence: A guess. Its rarest step here is taken by 6 of 36 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.view_replay_for_aliased_outputs = False`.
    settings:
      functorch.view_replay_for_aliased_outputs: false
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/collect_metadata_analysis.py:run_functionalized_fw_and_collect_metadata.<locals>.inner: False for out_tensor_alias_counts[curr_storage] > 1 and len(outs_with_identical_metadata_that_require_grad) > 0 and (not o.requires_grad)'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2, 2][2, 1]cpu"):
        add: "f32[2, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(primals_1, 1)
        transpose: "f32[2, 2][1, 2]cpu" = torch.ops.aten.transpose.int(add, 0, 1)
        detach: "f32[2, 2][1, 2]cpu" = torch.ops.aten.detach.default(transpose)
        return (detach, transpose, add)
