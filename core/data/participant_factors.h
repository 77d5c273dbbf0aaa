#pragma once

#include "core/study/study.h"

namespace voxicon {

/// The rows of a table such as BIDS's participants.tsv, for each of `ids`; nothing for one that it does not list.
/// "sub-01" and "01" are one participant. Missing values are left out.
[[nodiscard]] std::vector<std::optional<Factors>> readParticipantFactors(const QString& path, const QStringList& ids);

/// By participant: those of the study's table, and over them those that the participant gives.
/// Throws if the table lacks someone.
[[nodiscard]] std::vector<Factors> participantFactors(const Study& study);

} // namespace voxicon
