format: 2
title: '[dynamo] `a = x.data` and `a.contiguous()` come back as two objects instead of one'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes shares memory'
  needs:
  - data
  - with:no-op
status: open
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: same object
compiled: shares memory
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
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
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_getattro_impl
    line: 1013
    evidence: The result of `x.data` is given an `AttrSource`, so the output bytecode evaluates `x.data` again and gets a new tensor object, while its alias comes from the graph. `data` should be left without a source, as the view attributes are.
    certainty: read
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_attr_data
    line: 897
    evidence: A guess. Its rarest step here is taken by 16 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: _create_internal_torch_function
    line: 128
    evidence: A guess. Its rarest step here is taken by 16 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: unmodeled_get
    line: 471
    evidence: A guess. Its rarest step here is taken by 16 of 30 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: SourcelessBuilder.create_internal_torch_function
    line: 5839
    evidence: A guess. Its rarest step here is taken by 16 of 30 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.data` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.data
          return a


      def program(x):
          a = uncompiled(x)
          t1 = a.contiguous()
          return a, t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable.tp_getattro_impl: False for result is not None and self.source and self.source.subguards_allowed() and (name not in _VIEW_ATTR_TO_ATEN_OP) and (not (name not in (''grad'', ''requires_grad'') and result.is_python_constant()))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        a: "f32[2][1]cpu" = torch._C._autograd._get_data_attr(l_x_)
        contiguous: "f32[2][1]cpu" = a.contiguous()
        return (contiguous,)
