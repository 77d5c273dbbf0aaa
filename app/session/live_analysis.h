#pragma once

#include "core/jobs/runner.h"
#include "core/methods/region_result.h"

#include <QTimer>

namespace voxicon {

/// Keeps one analysis up with a region that moves: scores at once, from a sample of the pairs or for one model if need
/// be, and then the rest and the shuffles while the region rests.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::shared_ptr<const AnalysisPlan> plan; ///< Null for nothing to show.
        Region region{};
        bool operator==(const Request&) const = default;
    };

    explicit LiveAnalysis(std::shared_ptr<Cache> cache);

    void follow(const Request& request);

    /// This model gets its p value first; that of a `leading` analysis before those of others.
    void favour(const QString& model, bool leading);

    /// The newest result and what it belongs to. Null until there is one.
    [[nodiscard]] const RegionResult* result() const { return result_ ? &*result_ : nullptr; }
    [[nodiscard]] const std::shared_ptr<const AnalysisPlan>& plan() const { return shown_.plan; }
    /// Whether the result is that of the newest request.
    [[nodiscard]] bool current() const { return shown_ == wanted_; }
    /// Whether it is not, and for longer than the frame or two by which scores trail the pointer.
    [[nodiscard]] bool stale() const { return !current() && (shown_.plan != wanted_.plan || !trailing_.isActive()); }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] bool busy() const { return scoring_.busy() || shuffling_.busy() || resting_.isActive(); }

    Runner& scoring() { return scoring_; }
    Runner& mapping() { return mapping_; }
    Runner& shuffling() { return shuffling_; }

Q_SIGNALS:
    void scored();
    /// Also when only p values or staleness have changed.
    void changed();

private:
    static constexpr int firstSample = 32;

    void show(const Request& request, std::optional<RegionResult> result, std::optional<Error> error = {},
              bool hasOneModel = false);
    void score(bool onlyFavoured);
    void shuffle();
    void mapVoxels(const std::shared_ptr<const AnalysisPlan>& plan);

    std::shared_ptr<Cache> cache_;
    Request wanted_;
    Request shown_;
    std::optional<RegionResult> result_;
    std::optional<Error> error_;
    QString favoured_;
    int samplePairs_ = firstSample;
    bool isSlow_ = false; ///< To score all models, so that only the favoured one follows a move.
    bool showsOneModel_ = false;
    QTimer resting_;
    QTimer trailing_;
    Runner scoring_{Priority::drag};
    Runner shuffling_{Priority::visible};
    Runner mapping_{Priority::background};
};

} // namespace voxicon
