#pragma once

#include "core/data/patterns/patterns.h"
#include "core/study/study.h"

namespace voxicon {

// Both are by mutual information, and lead from the first image's space into the second's.
[[nodiscard]] Affine registerRigidly(const Volume& functional, const Volume& anatomy);
[[nodiscard]] Affine registerTemplateTo(const Volume& anatomy);

/// From the participant's `transform`, or else by registration through their anatomy. Nothing if they have neither,
/// or are not in native space. `patterns` gets notes.
[[nodiscard]] std::optional<SpaceMap> findSpaceMap(const Participant& participant, Patterns& patterns);

/// The map in `files`, which lead from the template as antsApplyTransforms takes them. FLIRT's needs the `source` grid.
[[nodiscard]] SpaceMap readTransform(const QStringList& files, const Grid& source);

/// An ITK transform file.
[[nodiscard]] QByteArray itkText(const Affine& templateToOwn);

} // namespace voxicon
