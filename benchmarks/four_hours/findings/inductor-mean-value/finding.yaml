format: 2
title: '[inductor] `mean` is imprecise in the result (relative error 1e-04), given `inductor.cpp.simdlen` set and `inductor.cpp.threads` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - mean
  - set:inductor.cpp.simdlen
  - set:inductor.cpp.threads
  - aten:mean
status: open
origin: fuzzer
where: out
eager: '[-0.1562195, 9.155273e-05, 0.1562195]'
compiled: '[-0.1562124, 0.0001098403, 0.1562139]'
evidence: 'Distance from float64: eager 0, target 1.83e-05.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/codegen/cpp.py
    function: CppScheduling.codegen_outer_loop_node.<locals>.try_outer_loop_fusion_with_local_buf
    line: 5855
    evidence: It is cured if `not node.check_outer_fusion_loop_level_attr(cpp_kernel_proxy_list, node.outer_loop_fusion_depth)` (line 5855) is taken as False. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernel._use_acc_helper
    line: 2457
    evidence: A guess. Its rarest step here is taken by 5 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernel._acc_helper_init
    line: 2418
    evidence: A guess. Its rarest step here is taken by 5 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernel.codegen_loops_impl.<locals>.gen_loop_with_reduction
    line: 2677
    evidence: A guess. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: OuterLoopFusedSchedulerNode.check_outer_fusion_loop_level_attr
    line: 542
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.assume_static_by_default = False`.
    settings:
      dynamo.assume_static_by_default: false
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_mean_0 = async_compile.cpp_pybinding(['float*', 'const float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(float* in_out_ptr0,
                           const float* in_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        auto out_ptr0 = in_out_ptr0;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                {
                    float tmp_acc0 = 0;
                    float tmp_acc0_arr[4];
                    for (int i = 0; i < 4; i++)
                    {
                        tmp_acc0_arr[i] = 0;
                    }
                    #pragma omp parallel num_threads(4)
                    {
                        int tid = omp_get_thread_num();
                        CascadeSumHelper<float, 4096> scalar_cascade_helper0(static_cast<int64_t>(5120L));
                        float tmp_acc0_local = 0;
                        #pragma omp for
                        for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(20479L); x1+=static_cast<int64_t>(1L))
                        {
                            {
                                {
                                    auto tmp0 = in_ptr0[static_cast<int64_t>(x1 + 20479L*x0)];
                                    tmp_acc0_local = cascade_sum_combine(tmp0, &scalar_cascade_helper0);
                                }
                            }
                        }
                        tmp_acc0_local = cascade_sum_final(&scalar_cascade_helper0);
                        tmp_acc0_arr[tid] = tmp_acc0_local;
                    }
                    for (int tid = 0; tid < 4; tid++)
                    {
                        tmp_acc0 = tmp_acc0 + tmp_acc0_arr[tid];
                    }
                    in_out_ptr0[static_cast<int64_t>(x0)] = tmp_acc0;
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
                        auto tmp1 = static_cast<float>(20479.0);
                        auto tmp2 = tmp0 / tmp1;
                        in_out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            assert_size_stride(arg0_1, (3, 20479), (20479, 1), 'input')
            buf0 = empty_strided_cpu((3, ), (1, ), torch.float32)
            buf1 = buf0; del buf0  # reuse
            cpp_fused_mean_0(buf1, arg0_1)
            del arg0_1
            return (buf1, )
