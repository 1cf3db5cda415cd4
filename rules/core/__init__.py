"""What the three games share: the campaign, the scene, views and the seam for a ruleset."""
