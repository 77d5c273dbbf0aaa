#pragma once

#include "core/jobs/runner.h"

#include <optional>

namespace voxicon {

/// How a pane asks for a result. On each refresh it says what it wants, and only a change starts work.
template <class Subject> class PaneRequest : public Runner {
public:
    using Runner::Runner;
    using Compute = std::function<void(const Subject&, const Post&)>;

    /// If `subject` is not what was last asked for: cancels that, has the pane `clear` away what it shows, and, if
    /// there is a subject, runs `compute` off the GUI thread. Returns whether it was new.
    bool ask(const std::optional<Subject>& subject, const std::function<void()>& clear, const Compute& compute) {
        if (std::exchange(subject_, subject) == subject && !std::exchange(isDue_, false))
            return false;
        isDue_ = false;
        cancel();
        clear();
        if (subject)
            restart([wanted = *subject, compute](const Post& post) { compute(wanted, post); });
        return true;
    }

    /// The next request counts as new.
    void forget() {
        cancel();
        isDue_ = true;
    }

    [[nodiscard]] const std::optional<Subject>& subject() const { return subject_; }

private:
    std::optional<Subject> subject_;
    bool isDue_ = true;
};

/// `subject` if the pane wants one now.
template <class Subject> [[nodiscard]] std::optional<Subject> onlyIf(bool isWanted, Subject subject) {
    return isWanted ? std::optional(std::move(subject)) : std::nullopt;
}

} // namespace voxicon
