#include "core/data/raw/glm.h"

#include "core/base/linear_algebra.h"

#include <numbers>

namespace voxicon {
namespace {

constexpr int stepsPerVolume = 50;
constexpr double responseSeconds = 32;
constexpr double negligible = 1e-10; ///< As a share of a regressor's sum of squares.

/// The response to a stimulus that begins and never ends.
std::vector<double> stepResponse(Hrf hrf, double step) {
    const auto gamma = [](double time, double shape, double scale) {
        return time > 0 ? std::exp((shape - 1) * std::log(time / scale) - time / scale - std::lgamma(shape)) / scale
                        : 0;
    };
    std::vector<double> sums{0};
    for (int at = 0; at < std::lround(responseSeconds / step); ++at) {
        const double time = at * step;
        sums.push_back(sums.back() + (hrf == Hrf::glover ? gamma(time, 6 / 0.9, 0.9) - 0.48 * gamma(time, 12 / 0.9, 0.9)
                                                         : gamma(time, 6, 1) - 0.167 * gamma(time, 16, 1)));
    }
    std::ranges::for_each(sums, [total = sums.back()](double& sum) { sum /= total; });
    return sums;
}

Matrix nuisanceOf(const RunTiming& timing, double highpass) {
    const int volumes = timing.volumes;
    const int drifts =
        highpass > 0 ? static_cast<int>(std::min<double>(volumes, 2 * volumes * timing.tr / highpass)) : 0;
    Matrix rows(2 + drifts + timing.confounds.rows(), volumes, 1);
    for (int volume = 0; volume < volumes; ++volume) {
        const double place = timing.times.empty() ? volume : (timing.times[volume] - timing.times[0]) / timing.tr;
        rows(1, volume) = (place + 0.5) / volumes - 0.5;
        for (int drift = 1; drift <= drifts; ++drift)
            rows(1 + drift, volume) = std::cos(std::numbers::pi * drift * (place + 0.5) / volumes);
    }
    std::ranges::copy(timing.confounds.values(), rows.values().begin() + (2 + drifts) * volumes);
    return rows;
}

/// Orthonormal series that span those that were added.
class Span {
public:
    void removeFrom(std::span<double> series) const {
        for (int pass = 0; pass < 2; ++pass) // the second takes out what rounding left
            for (const std::vector<double>& axis : axes_)
                addScaled(series, axis, -dot(series, axis));
    }

    /// Whether it adds anything.
    bool add(std::span<const double> series, double least = negligible) {
        std::vector<double> rest(series.begin(), series.end());
        removeFrom(rest);
        if (!(dot(rest, rest) > least * dot(series, series)))
            return false;
        scaleToUnit(rest);
        axes_.push_back(std::move(rest));
        return true;
    }

    [[nodiscard]] const std::vector<std::vector<double>>& axes() const { return axes_; }

private:
    std::vector<std::vector<double>> axes_;
};

// A confound that repeats others changes no estimate.
Span spanOfNuisance(const Matrix& nuisance) {
    Span span;
    for (int row = 0; row < nuisance.rows(); ++row)
        span.add(nuisance.row(row), 1e-20);
    return span;
}

[[noreturn]] void refuse(const Event& event) {
    throw Error(fill(Tr::tr("%1: %2"), event.place,
                     Tr::tr("the design is rank-deficient: this event cannot be told from other events, the drifts and "
                            "the confounds. Remove it if it is listed twice; for trials "
                            "in quick succession, set \"estimate\" to \"lss\"")));
}

} // namespace

Matrix nuisanceAxes(const RunTiming& timing, double highpass) {
    const Span span = spanOfNuisance(nuisanceOf(timing, highpass));
    Matrix rows(count(span.axes()), timing.volumes);
    for (int row = 0; row < rows.rows(); ++row)
        std::ranges::copy(span.axes()[row], rows.row(row).begin());
    return rows;
}

Matrix eventRegressors(const RunTiming& timing, Hrf hrf) {
    const double step = timing.tr / stepsPerVolume;
    const std::vector<double> response = stepResponse(hrf, step);
    const auto since = [&](double seconds) {
        const double at = std::clamp(seconds / step + 0.5, 0.0, count(response) - 1.000001);
        return std::lerp(response[static_cast<int>(at)], response[static_cast<int>(at) + 1], at - std::floor(at));
    };
    Matrix rows(count(timing.events), timing.volumes);
    for (int row = 0; const Event& event : timing.events) {
        for (int volume = 0; volume < timing.volumes; ++volume)
            rows(row, volume) = since(timing.timeOf(volume) - event.onset) -
                                since(timing.timeOf(volume) - event.onset - std::max(event.duration, step));
        ++row;
    }
    return rows;
}

void leaveOutUnseenTrials(RunTiming& timing, Hrf hrf) {
    constexpr double leastShare = 0.1;
    RunTiming whole{.tr = timing.tr, .events = timing.events};
    for (Event& event : whole.events) {
        event.onset -= timing.tr * std::floor(event.onset / timing.tr);
        whole.volumes = std::max(whole.volumes, 2 + static_cast<int>((event.duration + responseSeconds) / timing.tr));
    }
    const Matrix seen = eventRegressors(timing, hrf);
    const Matrix full = eventRegressors(whole, hrf);
    for (int row = 0; row < seen.rows(); ++row) {
        Event& event = timing.events[row];
        if (event.stimulus.isEmpty() ||
            dot(seen.row(row), seen.row(row)) >= leastShare * dot(full.row(row), full.row(row)))
            continue;
        event.stimulus.clear();
        const QString note =
            fill(Tr::tr("%1: %2"), event.place,
                 Tr::tr("nearly all of this trial's response falls outside the run, so it gives no pattern"));
        if (std::ranges::all_of(timing.events, &QString::isEmpty, &Event::stimulus))
            throw Error(note);
        timing.notes << note;
    }
}

RunModel modelRun(const RunTiming& timing, const Preparation& prepare) {
    const Matrix events = eventRegressors(timing, prepare.hrf);
    const Matrix nuisance = nuisanceOf(timing, prepare.highpass);
    RunModel model{.regressors = Matrix(events.rows() + nuisance.rows(), timing.volumes), .weights = {}, .stimuli = {}};
    std::ranges::copy(nuisance.values(), std::ranges::copy(events.values(), model.regressors.values().begin()).out);

    // Events without a stimulus share one regressor.
    Span ignored = spanOfNuisance(nuisance);
    std::vector<int> trials;
    std::vector<double> unnamed(timing.volumes);
    for (int row = 0; row < events.rows(); ++row)
        timing.events[row].stimulus.isEmpty() ? addScaled(unnamed, events.row(row)) : trials.push_back(row);
    ignored.add(unnamed);

    Matrix rests(count(trials), timing.volumes);
    std::vector<double> total(timing.volumes);
    Span earlier = ignored;
    for (int at = 0; at < count(trials); ++at) {
        model.stimuli << timing.events[trials[at]].stimulus;
        const auto isSame = [&](int other) { return std::ranges::equal(events.row(other), events.row(trials[at])); };
        if (prepare.estimate == Estimate::lsa ? !earlier.add(events.row(trials[at]))
                                              : std::ranges::any_of(slice(trials, 0, at), isSame))
            refuse(timing.events[trials[at]]);
        std::ranges::copy(events.row(trials[at]), rests.row(at).begin());
        ignored.removeFrom(rests.row(at));
        addScaled(total, rests.row(at));
    }
    if (prepare.estimate == Estimate::lsa) {
        const std::optional<Matrix> weights = solveRows(rowProducts(rests, rests), rests.transposed());
        if (!weights)
            refuse(timing.events[trials.back()]);
        model.weights = weights->transposed();
        return model;
    }
    model.weights = rests;
    for (int at = 0; at < count(trials); ++at) {
        const std::span<double> own = model.weights.row(at);
        std::vector<double> others = total;
        addScaled(others, own, -1);
        scaleToUnit(others);
        addScaled(own, others, -dot(own, others));
        const double squares = dot(own, own);
        if (!(squares > negligible * dot(events.row(trials[at]), events.row(trials[at]))))
            refuse(timing.events[trials[at]]);
        std::ranges::for_each(own, [&](double& weight) { weight /= squares; });
    }
    return model;
}

} // namespace voxicon
