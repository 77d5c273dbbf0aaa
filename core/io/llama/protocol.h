#pragma once

// What passes between the engine and voxicon-transformer.

#include "core/io/archive.h"
#include "core/io/transformer.h"

namespace voxicon {

/// The process's exit status. With any but `done`, the last line of its standard error has the details.
enum class TransformerStatus { done, unreadable = 10, tooLarge, textTooLong, textEmpty, hidesLayers };

/// Each message on its standard output follows its size.
using MessageSize = std::int64_t;

/// Some texts are done. `passage` is -1 unless they complete one.
struct TransformerNews {
    int texts = 0;
    int passage = -1;
    PassageReading reading{};
};

inline void transfer(Archive& archive, TransformerRequest& request) {
    archive.each(request.passages, [&](QStringList& texts) { archive(texts); });
    archive(request.layers, request.takesLastToken, request.surprisal);
}

inline void transfer(Archive& archive, PassageReading& reading) { archive(reading.vectors, reading.surprisal); }

inline void transfer(Archive& archive, TransformerNews& news) {
    archive(news.texts, news.passage);
    transfer(archive, news.reading);
}

} // namespace voxicon
