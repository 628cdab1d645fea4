format: 2
title: '[inductor] the grouped GEMM template gives a wrong result for a transposed input'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:no_grad
  - dtype:half
  - linear
  - set:inductor.cpp.enable_grouped_gemm_template
  - set:inductor.freezing
  - set:inductor.max_autotune
  - transpose
  - with:view
  - aten:mm
  - 'culprit:rewrite: _register_weight_pack_pass.linear (value)'
status: open
origin: fuzzer
statements: 2
where: out
eager: '[-2016, 948, 9856, -20224] from index [0, 1] (14 of 64 differ)'
compiled: '[-3392, 1400, 12928, -9344] from index [0, 1] (14 of 64 differ)'
evidence: 'Distance from float64: eager 55.7, target 1.34e+04.'
culprit: 'rewrite: _register_weight_pack_pass.linear'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/codecache.py
    function: CppPythonBindingsCodeCache._load_library_inner
    line: 4516
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp_grouped_gemm_template.py
    function: CppGroupedGemmTemplate.render
    line: 395
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 4122
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp_template_kernel.py
    function: CppTemplateKernel.store_outputs
    line: 481
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp_grouped_gemm_template.py
    function: CppGroupedGemmTemplate.add_choices
    line: 224
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.cpp.enable_grouped_gemm_template = False`.
    settings:
      inductor.cpp.enable_grouped_gemm_template: false
  cure:
    knock_out: 'rewrite: _register_weight_pack_pass.linear'
    spares:
    - torch/_inductor/fx_passes/mkldnn_fusion.py:_register_weight_pack_pass.<locals>.linear
  stage: the forward code that Inductor generates
  listing: "cpp_fused_mul_transpose_0 = async_compile.cpp_pybinding(['const at::BFloat16*', 'const at::BFloat16*', 'const at::BFloat16*', 'at::BFloat16*'], r'''\n#include <torch/csrc/inductor/cpp_prefix.h>\n#include <c10/util/Unroll.h>\n#include <torch/csrc/inductor/aoti_torch/c/shim.h>\ntemplate <int64_t BLOCK_M, int64_t BLOCK_N, bool accum, bool prefetch=false>\ninline void kernel_micro_gemm_kernel(\n    const at::BFloat16* __restrict__ A,\n    const at::BFloat16* __restrict__ B,\n    float* __restrict__ C,\n    int64_t K,\n    int64_t lda,\n    int64_t ldb,\n    int64_t ldc\n) {\n    using Vectorized = at::vec::Vectorized<float>;\n    using VectorizedIn = at::vec::Vectorized<at::BFloat16>;\n    constexpr auto VLEN = Vectorized::size();\n    constexpr auto ROWS = BLOCK_M;\n    constexpr auto COLS = BLOCK_N / VLEN;\n    Vectorized va;\n    at::vec::VectorizedN<float, COLS> vb;\n    at::vec::VectorizedN<float, ROWS*COLS> vc;\n    auto loadc = [&](auto i) {\n        if constexpr (accum) {\n            constexpr int row = i / COLS;\n            constexpr int col = i % COLS;\n            vc[i] = Vectorized::loadu(C + row * ldc + col * VLEN);\n        } else {\n            vc[i] = Vectorized(0.0f);\n        }\n    };\n    c10::ForcedUnroll<ROWS * COLS>{}(loadc);\n    auto compute = [&, COLS](auto i, int k) {\n        constexpr int row = i / COLS;\n        constexpr int col = i % COLS;\n        if constexpr (col == 0) {\n            va = Vectorized(static_cast<float>(A[row * lda + k]));\n        }\n        if constexpr (row == 0) {\n            auto b = VectorizedIn::loadu(B + k * ldb + col * VLEN, VLEN);\n            vb[col] = at::vec::convert<float>(b);\n        }\n        constexpr int idx = row * COLS + col;\n        vc[idx] = at::vec::fmadd(va, vb[col], vc[idx]);\n    };\n    for (int k = 0; k < K; ++k) {\n        c10::ForcedUnroll<ROWS * COLS>{}(compute, k);\n    }\n    // store to C\n    auto storec = [&](auto i) {\n        constexpr int row = i / COLS;\n        constexpr int col = i % COLS;\n        vc[i].store(C + row * ldc + col * VLEN);\n    };\n    c10::ForcedUnroll<ROWS * COLS>{}(storec);\n}\ntemplate <bool accum, bool prefetch=false>\ninline void kernel_micro_gemm(\n    const at::BFloat16* __restrict__ A,\n    const at::BFloat16* __restrict__ B,\n    float* __restrict__ C,\n    int64_t M,\n    int64_t N,\n    int64_t K,\n    int64_t lda,\n    int64_t ldb,\n    int64_t ldc\n) {\n    using Vectorized = at::vec::Vectorized<float>;\n    constexpr auto VLEN = Vectorized::size();\n    TORCH_CHECK(32 % VLEN == 0, \"block_n dimension must be multiple of Vector size\");\n    TORCH_CHECK(K % 1 == 0, \"K dimension must be multiple of 1\");\n    // TODO(jgong5): loop unroll for M and N\n    for (int64_t m = 0; m < M; m += 8) {\n        int64_t block_m = std::min<int64_t>(M - m, 8);\n        for (int64_t n = 0; n < N; n += 32) {\n            int64_t block_n = std::min<int64_t>(N - n, 32);\n            if (block_m == 8 && block_n == 32) {\n                kernel_micro_gemm_kernel<8, 32, accum, prefetch>(\n                    A + m * lda,\n                    B + n,\n                    C + m * ldc + n,\n                    K,\n                    lda,\n                    ldb,\n                    ldc\n                );\n            } else {\n                switch (block_m) {\n                case 7:\n                    kernel_micro_gemm_kernel<7, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 6:\n                    kernel_micro_gemm_kernel<6, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 5:\n                    kernel_micro_gemm_kernel<5, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 4:\n                    kernel_micro_gemm_kernel<4, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 3:\n                    kernel_micro_gemm_kernel<3, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 2:\n                    kernel_micro_gemm_kernel<2, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                case 1:\n                    kernel_micro_gemm_kernel<1, 32, accum, prefetch>(\n                        A + m * lda,\n                        B + n,\n                        C + m * ldc + n,\n                        K,\n                        lda,\n                        ldb,\n                        ldc\n                    );\n                    break;\n                default:\n                    TORCH_CHECK(false, \"Unsupported block_m: 8\");\n                }\n            }\n        }\n    }\n}\nextern \"C\" \n[...]"
