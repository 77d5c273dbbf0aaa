#include "core/methods/nulls/places.h"

#include "core/base/linear_algebra.h"

namespace voxicon {

Sequences sequencesOf(const Schedule& schedule, const Repetitions& repetitions) {
    std::map<int, std::pair<int, int>> cellOf; // by trial
    for (int unit = 0; unit < count(schedule.units()); ++unit)
        for (const int trial : schedule.units()[unit])
            cellOf[trial].first = unit;
    for (int stimulus = 0; stimulus < count(repetitions); ++stimulus)
        for (const int trial : repetitions[stimulus])
            cellOf[trial].second = stimulus;
    Sequences sequences(schedule.units().size());
    for (const Showing& showing : schedule.times())
        sequences[cellOf[showing.trial].first].push_back(cellOf[showing.trial].second);
    return sequences;
}

Matrix placesIn(const Sequences& sequences, int items, Course course) {
    Matrix places(count(sequences), items);
    Matrix shown = places;
    for (int run = 0; run < count(sequences); ++run) {
        std::vector<double> values;
        while (values.size() < sequences[run].size()) {
            const double place = (count(values) + 0.5) / count(sequences[run]);
            values.push_back(course == Course::line  ? place
                             : course == Course::bow ? place * (1 - place)
                                                     : std::exp(-8 * place));
        }
        if (!values.empty())
            centre(values);
        for (int at = 0; at < count(values); ++at) {
            places(run, sequences[run][at]) += values[at];
            ++shown(run, sequences[run][at]);
        }
    }
    std::ranges::transform(places.values(), shown.values(), places.values().begin(), std::divides{});
    return places;
}

PlaceAgreement::PlaceAgreement(const Sequences& sequences, const Matrix& weights) {
    for (int course = 0; course < count(courses); ++course) {
        Matrix places = placesIn(sequences, weights.rows(), courses[course]);
        std::ranges::replace_if(places.values(), [](double place) { return !(std::abs(place) > 1e-12); }, 0.0);
        const Matrix between = rowProducts(product(places, weights), places);
        for (int run = 0; run < between.rows(); ++run) {
            for (const double agreement : between.row(run).first(run)) {
                moments_(0, course) += agreement;
                moments_(1, course) += agreement * agreement;
                moments_(2, course) += std::abs(agreement);
            }
        }
    }
}

void PlaceAgreement::add(const PlaceAgreement& other) { addScaled(moments_.values(), other.moments_.values()); }

// Participants often share their orders, and then one order's luck adds up. So most pairs of runs must agree as well.
bool PlaceAgreement::isBeyondLuck() const {
    return std::ranges::any_of(indices(count(courses)), [&](int course) {
        return moments_(0, course) > std::max(3.4 * std::sqrt(moments_(1, course)), 0.6 * moments_(2, course));
    });
}

} // namespace voxicon
