format: 2
title: '[dynamo] an `autograd.Function` applied to the result of `while_loop` raises an internal AssertionError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: Source of ''NAME'' is None when lifting it to input of top-level. If it''s an unbacked symbol, this could be because it''s n @ torch/_dynamo/output_graph.py:_lift_symbols_in_symint'
  needs:
  - Function
  - add
  - lt
  - sub
  - while_loop
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: Source of ''2*u0 - 2'' is None when lifting it to input of top-level. If it''s an unbacked symbol, this could be because it''s not tracked with lazy_bind_unbacked_symbols. Otherwise, should provide a source when create_graph_input for `2*u0 - 2` at root tracer.'
ladder:
  dynamo: differs
  dynamo, dynamic: 'raises otherwise: AssertionError'
  aot_eager: differs
  aot_eager, dynamic: 'raises otherwise: AssertionError'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'raises otherwise: AssertionError'
  inductor: differs
  inductor, dynamic: 'raises otherwise: AssertionError'
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/output_graph.py", line 4857, in lift_tracked_freevar_to_input
    File "torch/_dynamo/output_graph.py", line 4780, in create_graph_input
    File "torch/_dynamo/output_graph.py", line 5124, in _lift_basic_symbols
    File "torch/_dynamo/output_graph.py", line 5045, in _lift_symbols_in_symint
    File "torch/_dynamo/output_graph.py", line 5150, in _lift_basic_symbols
    File "torch/_dynamo/output_graph.py", line 5075, in _lift_symbols_in_symint
  AssertionError: Source of '2*u0 - 2' is None when lifting it to input of top-level. If it's an unbacked symbol, this could be because it's not tracked with lazy_bind_unbacked_symbols. Otherwise, should provide a source when create_graph_input for `2*u0 - 2` at root tracer.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/output_graph.py
    function: SubgraphTracer._lift_basic_symbols.<locals>._lift_symbols_in_symint
    line: 5075
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: AutogradFunctionApplyVariable.trace_forward_graph
    line: 5612
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: AutogradFunctionVariable.call_apply
    line: 977
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: AutogradFunctionApplyVariable.prepare_fn_vt
    line: 6214
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/higher_order_ops.py
    function: trace_hop_function_with_auto_output_flattening
    line: 1628
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a, b, c = torch.while_loop(going, body, (y, x, x))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Passing(torch.autograd.Function):
          @staticmethod
          def forward(ctx, t):
              return t

          @staticmethod
          def backward(ctx, grad):
              return grad


      @torch.compiler.disable
      def uncompiled(going, body, y, x):
          a, b, c = torch.while_loop(going, body, (y, x, x))
          return b


      def program(x, y):

          def going(i, s, t):
              t1 = i < 2
              return t1

          def body(i, s, t):
              t2 = i + 1
              t3 = x + 1
              t4 = t - i
              return t2, t3, t4
          b = uncompiled(going, body, y, x)
          t5 = Passing.apply(b)
          return t5


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor(1.0)
          return x, y
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_args_2_0_: "f32[][]cpu", L_args_2_1_: "f32[2][1]cpu"):
        l_args_2_0_ = L_args_2_0_
        l_args_2_1_ = L_args_2_1_
        cond_fn_0 = self.cond_fn_0
        body_fn_0 = self.body_fn_0
        while_loop = torch.ops.higher_order.while_loop(cond_fn_0, body_fn_0, (l_args_2_0_, l_args_2_1_, l_args_2_1_), (l_args_2_1_,))
        getitem: "f32[][]cpu" = while_loop[0]
        getitem_1: "f32[2][1]cpu" = while_loop[1]
        getitem_2: "f32[2][1]cpu" = while_loop[2]
        return (getitem, getitem_1, getitem_2)
        def forward(self, child: "f32[][]cpu", child_1: "f32[2][1]cpu", child_2: "f32[2][1]cpu", l_args_2_1__body_fn: "f32[2][1]cpu"):
            lt: "b8[][]cpu" = child < 2
            return lt
        def forward(self, child_3: "f32[][]cpu", child_4: "f32[2][1]cpu", child_5: "f32[2][1]cpu", l_args_2_1__body_fn: "f32[2][1]cpu"):
            child: "f32[][]cpu" = child_3 + 1
            child_6: "f32[2][1]cpu" = l_args_2_1__body_fn + 1
            child_7: "f32[2][1]cpu" = child_5 - child_3
            return (child, child_6, child_7)
