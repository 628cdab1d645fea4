format: 2
title: '[inductor] with `freezing`, a write to an input is lost when that input has fed `conv2d`'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:no_grad
  - conv2d
  - set:inductor.freezing
  - with:write
  - aten:convolution
  - 'culprit:rewrite: _register_weight_pack_pass.convolution (mutation)'
status: open
origin: fuzzer
statements: 2
where: inputs[0]
eager: '[2, 3, 4, 5] from index [0, 0, 0, 0] (36 of 36 differ)'
compiled: '[1, 2, 3, 4] from index [0, 0, 0, 0] (36 of 36 differ)'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: _register_weight_pack_pass.convolution'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/scheduler.py
    function: Scheduler.dead_node_elimination
    line: 7216
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/mkldnn_fusion.py
    function: _register_weight_pack_pass.<locals>.convolution
    line: 1410
    evidence: Switching off the rewrite `_register_weight_pack_pass.convolution` cures it. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/mkldnn_ir.py
    function: _prepare_convolution_fusion_create
    line: 80
    evidence: A guess. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/compile_fx.py
    function: fw_compiler_freezing
    line: 2629
    evidence: A guess. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/meta_utils.py
    function: MetaConverter.meta_tensor
    line: 1715
    evidence: A guess. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.freezing = False`.
    settings:
      inductor.freezing: false
  cure:
    knock_out: 'rewrite: _register_weight_pack_pass.convolution'
    spares:
    - torch/_inductor/fx_passes/mkldnn_fusion.py:_register_weight_pack_pass.<locals>.convolution
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(16L))
                {
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(3L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                            {
                                alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                                for (long x1_inner = 0; x1_inner < static_cast<int64_t>(3L); x1_inner++)
                                {
                                    auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 12L*x0), static_cast<int64_t>(4L));
                                    tmp0.store(tmp1 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                                }
                                transpose_mxn<float,static_cast<int64_t>(3L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x1 + 3L*x2 + 12L*x0), static_cast<int64_t>(3L));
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
    cpp_fused_1 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(16L))
                {
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(3L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                            {
                                alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                transpose_mxn<float,static_cast<int64_t>(4L),static_cast<int64_t>(3L),false>(in_ptr0 + static_cast<int64_t>(x1 + 3L*x2 + 12L*x0), static_cast<int64_t>(3L), tmp0, static_cast<int64_t>(4L));
                                for (long x1_inner = 0; x1_inner < static_cast<int64_t>(3L); x1_inner++)
                                {
                                    auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                                    tmp1.store(out_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 12L*x0), static_cast<int64_t>(4L));
                                }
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
        def call(self, args):
            arg1_1, = args
            args.clear()
            assert_size_stride(arg1_1, (3, 3, 2, 2), (12, 4, 2, 1), 'input')
            buf0 = empty_strided_cpu((3, 3, 2, 2), (12, 1, 6, 3), torch.float32)
            cpp_fused_0(arg1_1, buf0)
            del arg1_1
            buf1 = torch.ops.mkldnn._convolution_pointwise.default(buf0, _frozen_param1, None, [0, 0], [1, 1], [1, 1], 1, 'none', [None], '')
            buf2 = buf1
            assert_tensor_metadata(buf2, (3, 3, 2, 2), (12, 1, 6, 3), torch.float32, 'torch.ops.mkldnn._convolution_pointwise.default')
            assert_alignment(buf2, 16, 'torch.ops.mkldnn._convolution_pointwise.default')
            del buf1
            buf5 = reinterpret_tensor(buf0, (3, 3, 2, 2), (12, 4, 2, 1), 0); del buf0  # reuse
            cpp_fused_1(buf2, buf5)
            return (buf5, )
