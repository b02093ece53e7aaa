#include "core/base/compression.hpp"

#include <memory>

#include <zstd.h>

#include "core/base/error.hpp"

namespace hairpin {

std::string compress(std::string_view data) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(data.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), data.data(), data.size());
  if (ZSTD_isError(size) != 0) {
    throw Error("compression failed: {}", ZSTD_getErrorName(size));
  }
  frame.resize(size);
  return frame;
}

std::string decompress(std::string_view frame, std::size_t limit) {
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
    throw Error("the compressed data is damaged");
  }
  if (size > limit) {
    throw Error("the data unpacks to {} bytes, past the limit of {}", size, limit);
  }
  std::string data(size, '\0');
  if (ZSTD_decompress(data.data(), data.size(), frame.data(), frame.size()) != size) {
    throw Error("the compressed data is damaged");
  }
  return data;
}

}  // namespace hairpin
