// Sizes that every GPU shares.
#pragma once

namespace pumice::gpu {

inline constexpr int kWarpThreads = 32;
inline constexpr int kCacheLineBytes = 128;
// The widest load or store of one thread.
inline constexpr int kPackBytes = 16;

}  // namespace pumice::gpu
