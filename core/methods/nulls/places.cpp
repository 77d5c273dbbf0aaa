#include "core/methods/nulls/places.h"

#include "core/base/linear_algebra.h"

namespace voxicon {

Matrix placesIn(const Schedule& schedule, const Repetitions& repetitions) {
    std::map<int, std::pair<int, int>> cellOf; // by trial
    for (int unit = 0; unit < count(schedule.units()); ++unit)
        for (const int trial : schedule.units()[unit])
            cellOf[trial].first = unit;
    for (int stimulus = 0; stimulus < count(repetitions); ++stimulus)
        for (const int trial : repetitions[stimulus])
            cellOf[trial].second = stimulus;
    Matrix places(count(schedule.units()), count(repetitions));
    Matrix shown = places;
    std::vector<int> sizes(places.rows());
    for (const Showing& showing : schedule.times())
        ++sizes[cellOf[showing.trial].first];
    for (std::vector<int> passed(places.rows()); const Showing& showing : schedule.times()) {
        const auto [unit, stimulus] = cellOf[showing.trial];
        places(unit, stimulus) += (passed[unit]++ + 0.5) / sizes[unit] - 0.5;
        ++shown(unit, stimulus);
    }
    std::ranges::transform(places.values(), shown.values(), places.values().begin(), std::divides{});
    return places;
}

PlaceAgreement::PlaceAgreement(Matrix places, const Matrix& model) {
    std::ranges::replace_if(places.values(), [](double place) { return std::isnan(place); }, 0.0);
    Matrix alike = model;
    double total = 0;
    for (int i = 0; i < alike.rows(); ++i)
        total += std::reduce(alike.row(i).begin(), alike.row(i).end()) - alike(i, i);
    for (int i = 0; i < alike.rows(); ++i) {
        for (double& cell : alike.row(i))
            cell -= total / alike.rows() / (alike.rows() - 1);
        alike(i, i) = 0;
    }
    const Matrix between = rowProducts(product(places, alike), places);
    for (int unit = 0; unit < between.rows(); ++unit) {
        for (const double agreement : between.row(unit).first(unit)) {
            sum += agreement;
            variance += agreement * agreement;
        }
    }
}

} // namespace voxicon
