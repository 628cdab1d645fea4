format: 2
title: '[inductor] `lu_solve` raises AssertionError "expected size 3==3, stride 3==1 at dim=1; expected size 3==3, stride..." in the backward, given complex tensors and integer tensors'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N; expected size N==N, stride N==N at dim=N @ torch/_inductor/runtime/runtime_utils.py:assert_tensor_metadata'
  needs:
  - dtype:complex
  - dtype:integer
  - lu_solve
  - aten:linalg_lu_solve
status: open
origin: fuzzer
where: the backward
eager: no error
compiled: 'AssertionError: expected size 3==3, stride 3==1 at dim=1; expected size 3==3, stride 1==3 at dim=2'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3736, in _backward_impl
    File "torch/_functorch/_aot_autograd/utils.py", line 151, in call_func_at_runtime_with_args
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 174, in call
    File "torch/_inductor/runtime/runtime_utils.py", line 143, in assert_tensor_metadata
  AssertionError: expected size 3==3, stride 3==1 at dim=1; expected size 3==3, stride 1==3 at dim=2
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/runtime/runtime_utils.py
    function: assert_tensor_metadata
    line: 143
    evidence: The error comes through this line. It is cured if `tensor is None` (line 131) is taken as True. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: linalg_solve_triangular_meta
    line: 2039
    evidence: It is cured if `avoid_copy_A` (line 2039) is taken as True. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: _view_dtype
    line: 1260
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: View.create.<locals>.handle_unbacked_or_dynamic_reshape
    line: 4395
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/wrapper.py
    function: PythonWrapperCodegen.val_to_arg_str
    line: 6158
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.lu_solve(x, y, z)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.lu_solve(x, y, z)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = torch.tensor([[[1 + 0.5j], [2 + 1j], [3 + 1.5j]], [[4 + 2j], [5 + 2.5j], [6 + 3j]]], dtype=torch.complex64)
          y = ((torch.arange(18.0) % 16 + 1) * (1 + 0.5j)).reshape(2, 3, 3).to(torch.complex64).requires_grad_()
          z = torch.tensor([[1, 2, 3], [2, 2, 3]], dtype=torch.int32)
          return x, y, z
  cure:
    knock_out: 'branch: torch/_inductor/runtime/runtime_utils.py:assert_tensor_metadata: True for tensor is None'
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused_tril_0 = async_compile.cpp_pybinding(['bool*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(bool* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                {
                    {
                        {
                            auto tmp0 = x1 + ((-1L)*x0);
                            auto tmp1 = c10::convert<int64_t>(tmp0);
                            auto tmp2 = static_cast<int64_t>(-1);
                            auto tmp3 = tmp1 <= tmp2;
                            out_ptr0[static_cast<int64_t>(x1 + 3L*x0)] = tmp3;
                        }
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_tril_triu_1 = async_compile.cpp_pybinding(['bool*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(bool* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                {
                    {
                        {
                            auto tmp0 = x1 + ((-1L)*x0);
                            auto tmp1 = c10::convert<int64_t>(tmp0);
                            auto tmp2 = static_cast<int64_t>(0);
                            auto tmp3 = tmp1 >= tmp2;
                            out_ptr0[static_cast<int64_t>(x1 + 3L*x0)] = tmp3;
                        }
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_add_2 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(36L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp2 = tmp0 + tmp1;
                        tmp2.store(out_ptr0 + static_cast<int64_t>(x0));
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(32L) && x0 < static_cast<int64_t>(36L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp2 = tmp0 + tmp1;
                        tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            primals_2, primals_3, _conj, tangents_1 = args
            args.clear()
            assert_size_stride(tangents_1, (2, 3, 1), (3, 1, 3), 'input')
            buf0 = torch.ops.aten.expand.default(tangents_1, [2, 3, 1])
            assert_tensor_metadata(buf0, (2, 3, 1), (3, 1, 3), torch.complex64, 'torch.ops.aten.expand.default')
            assert_size_stride(_conj, (2, 1, 3), (3, 3, 1), 'input')
            buf1 = torch.ops.aten.expand.default(_conj, [2, 1, 3])
            assert_tensor_metadata(buf1, (2, 1, 3), (3, 3, 1), torch.complex64, 'torch.ops.aten.expand.default')
            buf2 = torch.ops.aten.mul.Tensor(buf0, buf1)
            assert_tensor_metadata(buf2, (2, 3, 3), (9, 3, 1), torch.complex64, 'torch.ops.aten.mul.Tensor')
            del _conj
            del buf0
            del buf1
            del tangents_1
            buf3 = torch.ops.aten.neg.default(buf2)
            assert_tensor_metadata(buf3, (2, 3, 3), (9, 3, 1), torch.complex64, 'torch.ops.aten.neg.default')
            del buf2
            assert_size_stride_grouped((primals_2, primals_3), ((2, 3, 3), (2, 3)), ((9, 3, 1), (3, 1)), 'input')
            buf4 = torch.ops.aten.lu_unpack.default(primals_2, primals_3, True, False)
            del primals_2
            del primals_3
            buf6 = buf4[1]
            assert_tensor_metadata(buf6, (2, 3, 3), (9, 3, 1), torch.complex64, 'torch.ops.aten.lu_unpack.default')
            buf7 = buf4[2]
            assert_tensor_metadata(buf7, (2, 3, 3), (9, 3, 1), torch.complex64, 'torch.ops.aten.lu_unpack.default')
            del buf4
            buf8 = torch.ops.aten.permute.default(buf7, [0, 2, 1])
            assert_tensor_metadata(buf8, (2, 3, 3), (9, 1, 3), torch.complex64, 'torch.ops.aten.permute.default')
            buf9 = torch.ops.aten._conj.default(buf8)
            assert_tensor_metadata(buf9, (2, 3, 3), (9, 1, 3), torch.complex64, 'torch.ops.aten._conj.default')
            buf10 = torch.ops.aten.linalg_solve_triangular.default(buf9, buf3, upper=False)
    [...]
