#pragma once

#include "core/base/text.h"

#include <concepts>
#include <exception>
#include <utility>

namespace voxicon {

enum class Section { study, participants, models, regions, analyses, tests };

/// One entry of a study, or the study as a whole.
struct StudyItem {
    Section section = Section::study;
    int index = 0;
    bool operator==(const StudyItem&) const = default;
};

/// Bad input or a failed write, worded for the user.
struct Error : std::exception {
    explicit Error(QString text, QStringList lacking = {})
        : message(std::move(text)), missingStimuli(std::move(lacking)) {}

    [[nodiscard]] const char* what() const noexcept override {
        utf8_ = message.toUtf8();
        return utf8_.constData();
    }

    QString message;
    QStringList missingStimuli; ///< Leaving these out for everyone would cure the error.
    StudyItem cause;            ///< Where the window shows it.

private:
    mutable QByteArray utf8_;
};

/// Runs `step`; an Error that leaves it gains `context` as a prefix and, if it has none, `cause`.
decltype(auto) withContext(const QString& context, const std::invocable auto& step, StudyItem cause = {}) {
    try {
        return step();
    } catch (Error& error) {
        error.message = fill(Tr::tr("%1: %2"), context, error.message);
        if (error.cause == StudyItem{})
            error.cause = cause;
        throw;
    }
}

/// Runs `step`; an Error that leaves it names the file at `path`.
decltype(auto) inFile(const QString& path, const std::invocable auto& step) {
    return withContext(shortPath(path), step);
}

[[nodiscard]] inline Error fileError(const QString& path, const QString& cause, QStringList lacking = {}) {
    return Error(fill(Tr::tr("%1: %2"), shortPath(path), cause), std::move(lacking));
}

} // namespace voxicon
