#pragma once

#include "core/study/recipes.h"

#include <functional>
#include <span>
#include <string>

namespace voxicon {

struct CorpusToken {
    std::string word; ///< In lower case; empty for punctuation.
    std::string tag;  ///< This and the rest come only from CoNLL-U.
    std::string relation;
    int head = -1; ///< Its position in the sentence.
};

[[nodiscard]] bool isConllu(const QString& path);

/// Streams a text file by lines, or a CoNLL-U file by sentences. `use` also learns whether a document begins.
void forEachSentence(const QString& path, DocumentUnit unit,
                     const std::function<void(std::span<const CorpusToken>, bool newDocument)>& use);

} // namespace voxicon
