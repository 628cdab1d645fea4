format: 2
title: '[export] `no_grad` inside `autocast` is dropped, so a gradient flows where eager has none'
target: export
kind: grad
severity: wrong-result
signature:
  target: export
  symptom: grad
  needs:
  - autocast
  - dtype:half
  - no_grad
status: open
origin: fuzzer
statements: 3
where: inputs[1].grad
eager: None
compiled: '[1, 2]'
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
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _remove_set_grad_and_inline
    line: 86
    evidence: It is cured if `_is_set_grad_enabled_node(n)` (line 86) is taken as False. Its rarest step here is taken by 8 of 11 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/replace_with_hop_pass_util.py
    function: _replace_with_hop_helper
    line: 94
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _sequential_split_and_maybe_inline_subgraphs
    line: 101
    evidence: It is cured if `not need_replacing` (line 101) is taken as True. Its rarest step here is taken by 8 of 11 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/replace_autocast_with_hop_pass.py
    function: _split_autocast.<locals>.node_call_back
    line: 139
    evidence: A guess. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: guess
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _is_set_grad_enabled_sub_mod
    line: 48
    evidence: A guess. Its rarest step here is taken by 7 of 11 passing neighbours.
    certainty: guess
  cure:
    knock_out: 'branch: torch/_export/passes/replace_set_grad_with_hop_pass.py:_remove_set_grad_and_inline: False for _is_set_grad_enabled_node(n)'
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[2]", args_1: "f32[2]"):
        submod_4 = self.submod_1
        wrap_with_autocast = torch.ops.higher_order.wrap_with_autocast('cpu', torch.bfloat16, True, False, submod_4)
        submod_5 = self.submod_2
        add = torch.ops.higher_order.wrap_with_autocast('cpu', torch.bfloat16, True, False, submod_5, args_1)
        getitem: "f32[2]" = add[0]
        submod_6 = self.submod_3
        wrap_with_autocast_1 = torch.ops.higher_order.wrap_with_autocast('cpu', torch.bfloat16, True, False, submod_6)
        return (getitem,)
        def forward(self):
            return ()
        def forward(self, arg1_1: "f32[2]"):
            add: "f32[2]" = torch.ops.aten.add.Tensor(arg1_1, 1)
            return (add,)
        def forward(self):
            return ()
