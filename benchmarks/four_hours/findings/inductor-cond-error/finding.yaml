format: 2
title: '[inductor] `cond` with a view raises AssertionError "expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride...", given bool tensors'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N; expected size N==N, stride N==N at dim=N'
  needs:
  - add
  - cond
  - dtype:bool
  - mul
  - sub
  - with:view
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride 1==2 at dim=1'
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
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 8, in _runtime_wrapper
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 198, in call
    File "generated code", line 154, in true_graph_0
  AssertionError: expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride 1==2 at dim=1
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/output_code.py
    function: CompiledFxGraph.__call__
    line: 891
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper.<locals>.runtime_wrapper
    line: 1206
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_functorch/aot_autograd.py
    function: aot_module_simplified.<locals>.forward
    line: 1288
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.gen_transposed_tile_load_store
    line: 3928
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.load
    line: 3985
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = a + y` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a, y):
          b = a + y
          return b


      def program(x, y, z):
          a = x.transpose(0, 1)
          b = uncompiled(a, y)
          c = torch.cond(z, lambda s, t: {"p": s - y, "q": t * 2}, lambda s, t: {"p": t * a, "q": s + 1}, (a, b))
          return c


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          z = torch.tensor([True], dtype=torch.bool)
          return x, y, z
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_transpose_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                            transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                            {
                                auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                auto tmp3 = tmp1 + tmp2;
                                tmp3.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                            }
                        }
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_add_mul_transpose_1 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp2 = tmp0 * tmp1;
                        auto tmp3 = static_cast<float>(1.0);
                        auto tmp4 = at::vec::Vectorized<float>(tmp3);
                        auto tmp5 = tmp1 + tmp4;
                        tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        tmp5.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_add_mul_sub_transpose_2 = async_compile.cpp_pybinding(['const float*', 'const float*', 'const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           const float* in_ptr2,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                            transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp1, static_cast<int64_t>(2L));
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                            {
                                auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                auto tmp2 = at::vec::Vectorized<float>::loadu(tmp1 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                auto tmp3 = tmp0 - tmp2;
                                tmp3.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                            }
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
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = static_cast<float>(2.0);
    [...]
