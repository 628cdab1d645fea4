format: 2
title: '[aot_eager_decomp_partition] `lu_factor_ex` raises RuntimeError "self.stride(-1) must be 1 to view ComplexFloat as Float (different..." in the backward, given complex tensors'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: RuntimeError: self.stride[..] must be N to view DTYPE as DTYPE (different element sizes), but got N'
  needs:
  - dtype:complex
  - lu_factor_ex
  - aten:linalg_lu_factor_ex
aliases:
- target: aot_eager_decomp_partition
  symptom: 'exception: RuntimeError: self.stride[..] must be divisible by N to view DTYPE as DTYPE (different element sizes), but got N'
  needs:
  - dtype:complex
  - lu_factor_ex
  - aten:linalg_lu_factor_ex
status: open
origin: fuzzer
where: the backward
eager: no error
compiled: 'RuntimeError: self.stride(-1) must be 1 to view ComplexFloat as Float (different element sizes), but got 0'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: 'raises otherwise: RuntimeError'
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 10, in impl_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3736, in _backward_impl
    File "torch/_functorch/_aot_autograd/utils.py", line 151, in call_func_at_runtime_with_args
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_dynamo/backends/debugging.py", line 347, in run
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: self.stride(-1) must be 1 to view ComplexFloat as Float (different element sizes), but got 0
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/backends/debugging.py
    function: boxed_nop.<locals>.run
    line: 347
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/utils.py
    function: call_func_at_runtime_with_args
    line: 151
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction._backward_impl
    line: 3736
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/decomposition.py
    function: bmm
    line: 598
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/decomposition.py
    function: add.<locals>.reshape_tensor_complex
    line: 859
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.linalg.lu_factor_ex(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.linalg.lu_factor_ex(x)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.zeros(0, 1, 2, dtype=torch.complex64, requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, _conj: "c64[0, 1, 1][1, 1, 1]cpu", view: "c64[0, 1, 1][1, 1, 1]cpu", squeeze_1: "c64[0, 2][2, 1]cpu", _conj_2: "c64[0, 1, 1][2, 1, 2]cpu", view_12: "c64[0, 1, 1][1, 1, 1]cpu", tangents_1: "c64[0, 1, 2][2, 2, 1]cpu"):
        slice_1: "c64[0, 1, 1][2, 2, 1]cpu" = torch.ops.aten.slice.Tensor(tangents_1, -1, 0, 1)
        slice_2: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.slice.Tensor(tangents_1, -2, 0, 1)
        expand_1: "c64[0, 1, 1][2, 2, 1]cpu" = torch.ops.aten.expand.default(slice_1, [0, 1, 1])
        view_1: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.view.default(expand_1, [0, 1, 1])
        mul: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.mul.Tensor(view, view_1)
        view_2: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.view.default(mul, [0, 1, 1])
        iota: "i64[2][1]cpu" = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze: "i64[1, 2][2, 1]cpu" = torch.ops.aten.unsqueeze.default(iota, -2)
        iota_1: "i64[1][1]cpu" = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_1: "i64[1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_1, -1)
        sub: "i64[1, 2][2, 1]cpu" = torch.ops.aten.sub.Tensor(unsqueeze, unsqueeze_1)
        ge: "b8[1, 2][2, 1]cpu" = torch.ops.aten.ge.Scalar(sub, 0)
        scalar_tensor: "c64[][]cpu" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.complex64, layout = torch.strided, device = device(type='cpu'))
        where: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.where.self(ge, slice_2, scalar_tensor)
        expand_2: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.expand.default(where, [0, 1, 2])
        view_3: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.default(expand_2, [0, 1, 2])
        squeeze: "c64[0, 2][2, 1]cpu" = torch.ops.aten.squeeze.dim(view_3, 1)
        mul_1: "c64[0, 2][2, 1]cpu" = torch.ops.aten.mul.Tensor(squeeze, squeeze_1)
        sum_1: "c64[0, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(mul_1, [1], True)
        unsqueeze_2: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(sum_1, 1)
        view_5: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.view.default(unsqueeze_2, [0, 1, 1])
        sub_1: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.sub.Tensor(view_2, view_5)
        unsqueeze_3: "i64[1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_1, -2)
        sub_2: "i64[1, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(unsqueeze_3, unsqueeze_1)
        le: "b8[1, 1][1, 1]cpu" = torch.ops.aten.le.Scalar(sub_2, -1)
        where_1: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.where.self(le, sub_1, scalar_tensor)
        linalg_solve_triangular: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.linalg_solve_triangular.default(_conj_2, where_1, upper = False, left = False)
        slice_4: "c64[0, 1, 1][2, 2, 1]cpu" = torch.ops.aten.slice.Tensor(slice_2, -1, 0, 1)
        unsqueeze_5: "i64[1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_1, -2)
        sub_3: "i64[1, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(unsqueeze_5, unsqueeze_1)
        ge_1: "b8[1, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(sub_3, 0)
        where_2: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.where.self(ge_1, slice_4, scalar_tensor)
        add: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.add.Tensor(linalg_solve_triangular, 0)
        add_1: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.add.Tensor(where_2, 0)
        view_6: "f32[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.dtype(add, torch.float32)
        view_7: "f32[0, 1, 1, 2][2, 2, 2, 1]cpu" = torch.ops.aten.view.default(view_6, [0, 1, 1, 2])
        view_8: "f32[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.dtype(add_1, torch.float32)
        view_9: "f32[0, 1, 1, 2][2, 2, 2, 1]cpu" = torch.ops.aten.view.default(view_8, [0, 1, 1, 2])
        add_2: "f32[0, 1, 1, 2][2, 2, 2, 1]cpu" = torch.ops.aten.add.Tensor(view_7, view_9)
        view_10: "f32[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.default(add_2, [0, 1, 2])
        view_11: "c64[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.view.dtype(view_10, torch.complex64)
        slice_5: "c64[0, 1, 1][2, 2, 1]cpu" = torch.ops.aten.slice.Tensor(slice_2, -1, 1, 2)
        cat: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.cat.default([view_11, slice_5], -1)
        linalg_solve_triangular_1: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.linalg_solve_triangular.default(_conj, cat, upper = True, unitriangular = True)
        expand_5: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.expand.default(linalg_solve_triangular_1, [0, 1, 2])
        view_13: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.default(expand_5, [0, 1, 2])
        mul_2: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.mul.Tensor(view_12, view_13)
        view_14: "c64[0, 1, 2][2, 2, 1]cpu" = torch.ops.aten.view.default(mul_2, [0, 1, 2])
        return (view_14,)
