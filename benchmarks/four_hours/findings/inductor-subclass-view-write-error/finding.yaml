format: 2
title: '[inductor] a program with a tensor subclass, a view and an in-place write raises AssertionError "expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride..."'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N; expected size N==N, stride N==N at dim=N'
  needs:
  - input:subclass
  - with:view
  - with:write
aliases:
- target: inductor
  symptom: 'grad: None becomes zeros'
  needs:
  - with:write
status: open
origin: fuzzer
statements: 2
where: the caller
eager: no error
compiled: 'AssertionError: expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride 1==2 at dim=1'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: 'differs otherwise: grad'
  aot_eager, dynamic: 'differs otherwise: grad'
  aot_eager_decomp_partition: 'differs otherwise: grad'
  aot_eager_decomp_partition, dynamic: 'differs otherwise: grad'
  inductor: differs
  inductor, dynamic: 'differs otherwise: grad'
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
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 91, in call
  AssertionError: expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride 1==2 at dim=1
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/output_code.py
    function: CompiledFxGraph.__call__
    line: 891
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.gen_transposed_tile_load_store
    line: 3928
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.need_vec_transpose
    line: 3908
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.load
    line: 3985
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.store
    line: 4009
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = t1 + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch
      import torch.testing._internal.two_tensor


      @torch.compiler.disable
      def uncompiled(t1):
          a = t1 + 1
          return a


      def program(x, y, z):
          t1 = x.transpose(0, 1)
          a = uncompiled(t1)
          y.mul_(z)
          return a


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          z = torch.tensor([1.0, 2.0], requires_grad=True)
          return x, y, z


      def drive(run, inputs):
          x, y, z = inputs
          y = torch.testing._internal.two_tensor.TwoTensor(y, y + 1)
          x.requires_grad_()
          out = run(x, y, z)
          out.sum().backward()
          return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_clone_mul_transpose_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'const float*', 'const float*', 'float*', 'float*', 'float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           const float* in_ptr2,
                           const float* in_ptr3,
                           float* out_ptr0,
                           float* out_ptr1,
                           float* out_ptr2,
                           float* out_ptr3,
                           float* out_ptr4)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                {
                    {
                        {
                            auto tmp0 = in_ptr0[static_cast<int64_t>(x1 + 2L*x0)];
                            auto tmp1 = in_ptr1[static_cast<int64_t>(x1)];
                            auto tmp2 = float(tmp0 * tmp1);
                            out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp0;
                            out_ptr1[static_cast<int64_t>(x1 + 2L*x0)] = tmp2;
                        }
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                {
                    {
                        {
                            auto tmp0 = in_ptr2[static_cast<int64_t>(x1 + 2L*x0)];
                            auto tmp1 = in_ptr1[static_cast<int64_t>(x1)];
                            auto tmp2 = float(tmp0 * tmp1);
                            out_ptr2[static_cast<int64_t>(x1 + 2L*x0)] = tmp0;
                            out_ptr3[static_cast<int64_t>(x1 + 2L*x0)] = tmp2;
                        }
                    }
                }
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr3 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = at::vec::Vectorized<float>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        tmp3.store(out_ptr4 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            primals_1, primals_2, primals_3, primals_4 = args
            args.clear()
            assert_size_stride_grouped((primals_2, primals_4), ((2, 2), (2, )), ((2, 1), (1, )), 'input')
            buf0 = empty_strided_cpu((2, 2), (2, 1), torch.float32)
            buf3 = empty_strided_cpu((2, 2), (2, 1), torch.float32)
            assert_size_stride(primals_3, (2, 2), (2, 1), 'input')
            buf1 = empty_strided_cpu((2, 2), (2, 1), torch.float32)
            buf4 = empty_strided_cpu((2, 2), (2, 1), torch.float32)
            assert_size_stride(primals_1, (2, 2), (2, 1), 'input')
            buf2 = empty_strided_cpu((2, 2), (1, 2), torch.float32)
            cpp_fused_add_clone_mul_transpose_0(primals_2, primals_4, primals_3, primals_1, buf0, buf3, buf1, buf4, buf2)
            del primals_1
            del primals_2
            del primals_3
            del primals_4
            return (buf3, buf4, buf2, buf0, buf1, )
