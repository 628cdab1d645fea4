format: 2
title: '[dynamo] the second-order gradient through `cond` is silently None'
target: dynamo
kind: grad
severity: wrong-result
signature:
  target: dynamo
  symptom: second-order grad
  needs:
  - cond
  - gt
  - set:dynamic
  - t
  - with:view
status: open
note: Uncompiled `cond` with a tensor for a predicate loses the second-order gradient too.
origin: fuzzer
statements: 2
where: second-order gradient of cotangents[0] (round 3)
eager: '3'
compiled: None
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
  aot_eager: 'refuses: no-double-backward'
  aot_eager, dynamic: 'refuses: no-double-backward'
  aot_eager_decomp_partition: 'refuses: no-double-backward'
  aot_eager_decomp_partition, dynamic: 'refuses: no-double-backward'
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
  - file: torch/_higher_order_ops/cond.py
    function: CondAutogradOp.backward
    line: 347
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_higher_order_ops/cond.py
    function: CondAutogradOp.forward
    line: 327
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_joint.<locals>.inner_fn
    line: 313
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: CondHigherOrderVariable._call_function
    line: 2511
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/cond.py
    function: cond_autograd
    line: 382
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu", L_y_: "f32[s77][1]cpu"):
        l_x_ = L_x_
        l_y_ = L_y_
        gt: "Sym(s77 > 3)" = s77 > 3
        cond_true_0 = self.cond_true_0
        cond_false_0 = self.cond_false_0
        cond = torch.ops.higher_order.cond(gt, cond_true_0, cond_false_0, (s77, l_y_, l_x_))
        getitem: "f32[][]cpu" = cond[0]
        return (getitem,)
        def forward(self, s77: "Sym(s77)", l_y__true_branch: "f32[s77][1]cpu", l_x__false_branch: "f32[s77][1]cpu"):
            s77_1 = s77
            t: "f32[s77][1]cpu" = l_y__true_branch.t()
            sum_1: "f32[][]cpu" = t.sum()
            return (sum_1,)
        def forward(self, s77: "Sym(s77)", l_y__true_branch: "f32[s77][1]cpu", l_x__false_branch: "f32[s77][1]cpu"):
            s77_1 = s77
            sum_1: "f32[][]cpu" = l_x__false_branch.sum()
            return (sum_1,)
