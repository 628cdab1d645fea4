format: 2
title: '[inductor] a custom operator that mutates a slice writes to the wrong elements with `enable_auto_functionalized_v2=False`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - custom_op
  - set:inductor.enable_auto_functionalized_v2
  - with:view
  - aten:shift_into
status: reported
upstream: https://github.com/pytorch/pytorch/pull/197712
note: From 2.16.0 on it raises the error of `inductor-custom_op-error-2`.
origin: fuzzer
statements: 2
where: out
eager: '[2, 8, 9]'
compiled: '[2, 10, 1]'
evidence: 'Distance from float64: eager 0, target 8.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: auto_functionalized_dense
    line: 960
    evidence: It is cured if `_only_clone_these_tensors is not None and name not in _only_clone_these_tensors` (line 960) is taken as True. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: decompose_auto_functionalized.<locals>._
    line: 1508
    evidence: Switching off the pass `decompose_auto_functionalized` cures it. Its rarest step here is taken by 3 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: decompose_auto_functionalized.<locals>._.<locals>.decomp
    line: 1519
    evidence: Switching off the pass `decompose_auto_functionalized` cures it. Its rarest step here is taken by 3 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: FlexibleLayout.as_stride_order
    line: 4696
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: stride_order2fill_order
    line: 344
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.enable_auto_functionalized_v2 = True`.
    settings:
      inductor.enable_auto_functionalized_v2: true
  cure:
    knock_out: 'branch: torch/_higher_order_ops/auto_functionalize.py:auto_functionalized_dense: True for _only_clone_these_tensors is not None and name not in _only_clone_these_tensors'
    spares:
    - torch/_library/utils.py:requires_set_python_module
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_as_strided_clone_slice_0 = async_compile.cpp_pybinding(['const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(1L + x0)];
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = float(tmp0 + tmp1);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = out_ptr0[static_cast<int64_t>(x0)];
                        out_ptr1[static_cast<int64_t>(x0)] = tmp0;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_add_as_strided_1 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp7 = in_ptr1[static_cast<int64_t>(x0)];
                        auto tmp0 = x0;
                        auto tmp1 = c10::convert<int64_t>(tmp0);
                        auto tmp2 = static_cast<int64_t>(1);
                        auto tmp3 = tmp1 >= tmp2;
                        auto tmp4 = [&]
                        {
                            auto tmp5 = in_ptr0[static_cast<int64_t>(x0)];
                            return tmp5;
                        }
                        ;
                        auto tmp6 = tmp3 ? tmp4() : static_cast<decltype(tmp4())>(0.0);
                        auto tmp8 = static_cast<float>(1.0);
                        auto tmp9 = float(tmp7 + tmp8);
                        auto tmp10 = tmp3 ? tmp6 : tmp9;
                        out_ptr0[static_cast<int64_t>(x0)] = tmp10;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, arg1_1 = args
            args.clear()
            assert_size_stride(arg0_1, (3, ), (1, ), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            buf1 = empty_strided_cpu((3, ), (1, ), torch.float32)
            assert_size_stride(arg1_1, (2, ), (1, ), 'input')
            cpp_fused_add_as_strided_clone_slice_0(arg0_1, buf0, buf1)
            del buf0
            torch.ops.case.shift_into.default(arg1_1, reinterpret_tensor(buf1, (2, ), (1, ), 1))
            del arg1_1
            buf4 = empty_strided_cpu((3, ), (1, ), torch.float32)
            cpp_fused_add_as_strided_1(buf1, arg0_1, buf4)
            del arg0_1
            return (buf4, )
